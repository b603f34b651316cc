import { Gift, Sparkles } from 'lucide-preact'
import type { VNode } from 'preact'
import {
  CharacterName,
  characterName,
  Page,
  PartyList,
  SeatTools,
  SheetHeading,
  SomeoneElses,
  usePlayable,
  useTable,
} from '#sdk'
import { present } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { Pips } from '#ui/Pips.tsx'
import { t } from './messages.ts'
import { isHome, jarOf, share, swing, swingsOf } from './rules.ts'

function Share({ who }: { who: string }): VNode {
  const { table, journal, finish } = useTable()
  const friends = present(journal).filter((id) => id !== who)
  return (
    <Dialog title={t('jar-share')}>
      {friends.length === 0 && <p>{t('jar-alone')}</p>}
      {friends.map((to) => (
        <Button key={to} onClick={() => finish(() => share(journal, who, to))}>
          {characterName(table, to)}
        </Button>
      ))}
    </Dialog>
  )
}

const Details = ({ who, readOnly }: { who: string; readOnly: boolean }): VNode => (
  <Dialog title={t('sheet-details')}>
    <CharacterName who={who} label={t('newCharacter-name')} readOnly={readOnly} />
    <SeatTools who={who} />
  </Dialog>
)

export function Sheet({ who }: { who: string }): VNode {
  const { table, journal, play } = useTable()
  const playable = usePlayable(who)
  const jar = jarOf(journal, who)
  const actions = (
    <>
      <Button icon={Gift} onClick={() => openDialog(<Share who={who} />)}>
        {t('jar-share')}
      </Button>
      <Button look="primary" icon={Sparkles} onClick={() => play((roll) => swing(journal, who, roll))}>
        {t('jar-swing')}
      </Button>
    </>
  )
  return (
    <Page dock={playable && actions}>
      <SheetHeading who={who} onDetails={() => openDialog(<Details who={who} readOnly={!playable} />)} />
      <Section title={t('jar-holds', { count: jar })}>
        <Pips kind="jar" count={jar} of={6} />
        <p>{t('jar-swings', { count: swingsOf(journal, who) })}</p>
        {isHome(journal, who) && <p>{t('jar-home')}</p>}
      </Section>
      <PartyList />
      {!playable && !table.isGm.value && <SomeoneElses who={who} />}
    </Page>
  )
}
