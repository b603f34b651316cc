import type { VNode } from 'preact'
import { useDraft, useTable } from '#sdk'
import { characters, MAX_SAID_LENGTH } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { confirm, Dialog } from '#ui/Dialog.tsx'
import { Due } from '#ui/Due.tsx'
import { bound, Field } from '#ui/forms.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { TRACK_KINDS, type TrackKind } from '../../rules/accounts.ts'
import { type Corruption, sacrifice, takeCorruption } from '../../rules/corruption.ts'
import { levelOf } from '../../rules/levels.ts'
import { trackOf } from '../../rules/town.ts'
import { namesAt } from '../names.ts'

function Sacrifice({ who, dueKey: key }: { who: string; dueKey: string }): VNode {
  const { table, journal, play, rule } = useTable()
  const names = namesAt(table)
  const said = useDraft(`last words/${who}`)
  const name = names.character(who)
  const friends = [...characters(journal).keys()].filter((id) => id !== who)
  const choose = (heir: string, track: TrackKind): void =>
    confirm(t('sacrifice-sure', { name }), [t('sacrifice-after')], t('sacrifice-confirm'), () =>
      play(() => sacrifice(journal, { who, key, heir, track, said: said.value }), said.clear),
    )
  return (
    <Dialog
      title={t('sacrifice-title')}
      subtitle={t('sacrifice-explain', { name, points: levelOf(journal) })}
      help={rule('sacrifice')}
    >
      <Field compact label={t('sacrifice-lastWords')} maxLength={MAX_SAID_LENGTH} {...bound(said)} />
      {friends.length === 0 && <p>{t('sacrifice-nobody')}</p>}
      {friends.map((heir) => (
        <div key={heir} class="row">
          <span class="name grow clip">{names.character(heir)}</span>
          {TRACK_KINDS.map((track) => (
            <Button
              key={track}
              label={t('sacrifice-heal', { track, name: names.character(heir) })}
              onClick={() => choose(heir, track)}
            >
              {t(`track-${track}`)} {trackOf(journal, track, heir).now}/{trackOf(journal, track, heir).max}
            </Button>
          ))}
        </div>
      ))}
    </Dialog>
  )
}

export function CorruptionCard({ who, due: { key, cause } }: { who: string; due: Corruption }): VNode {
  const { journal, play, rule } = useTable()
  return (
    <Due title={t(`due-corruption-${cause}`)} help={rule('corruption')}>
      <div class="row">
        <Button onClick={() => openDialog(<Sacrifice who={who} dueKey={key} />)}>{t('due-sacrifice')}</Button>
        <Button look="primary grow" onClick={() => play(() => takeCorruption(journal, { who, key }))}>
          {t('due-takeCorruption')}
        </Button>
      </div>
    </Due>
  )
}
