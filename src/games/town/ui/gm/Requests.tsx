import { Pencil, Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import * as v from 'valibot'
import { confirmWords, useDraft, useGm } from '#sdk'
import {
  type FoundClue,
  type GmView,
  isRefusal,
  MAX_CLUE_LENGTH,
  MAX_NAME_LENGTH,
  MAX_SAID_LENGTH,
  newId,
  nextClue,
  saying,
  subjectWithId,
} from '#sdk/rules.ts'
import { ReadAloud } from '#sdk/story.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Due } from '#ui/Due.tsx'
import { bound, Field, Form, Submit, Switch } from '#ui/forms.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { useSettling } from '#ui/useSettling.ts'
import { t } from '../../messages.ts'
import { awardFor } from '../../rules/awards.ts'
import { creatures, creaturesHere, lurking } from '../../rules/creatures.ts'
import { trueCreep } from '../../rules/ledger.ts'
import { answer, featAskedFor, type Request, teach } from '../../rules/requests.ts'
import { untaught, writeRitual } from '../../rules/rituals.ts'
import { subjectsOf } from '../../rules/story.ts'
import type { Payment } from '../../rules/xpClaims.ts'
import { namesAt } from '../names.ts'

function WriteRitual({ onWritten }: { onWritten: () => void }): VNode {
  const { play, rule } = useGm()
  const [id] = useState(newId)
  const [name, effect] = [useDraft('ritual/name'), useDraft('ritual/effect')]
  async function write(): Promise<void> {
    if (!(await play(() => writeRitual({ id, name: name.value, effect: effect.value })))) return
    name.clear()
    effect.clear()
    onWritten()
  }
  return (
    <Dialog title={t('gm-teach-write')} help={rule('written')}>
      <Form onSubmit={write}>
        <Field label={t('gm-teach-name')} maxLength={MAX_NAME_LENGTH} focus {...bound(name)} />
        <Field label={t('gm-teach-effect')} rows={2} maxLength={MAX_SAID_LENGTH} {...bound(effect)} />
        <Submit>{t('gm-teach-keep')}</Submit>
      </Form>
    </Dialog>
  )
}

export const WriteRitualButton = ({ onWritten = closeDialog }: { onWritten?: () => void }): VNode => (
  <Button look="adding" icon={Plus} onClick={() => openDialog(<WriteRitual onWritten={onWritten} />)}>
    {t('gm-teach-write')}
  </Button>
)

function Teach({ request, xp }: { request: Request; xp: number }): VNode {
  const { table, gm, journal, finish, rule } = useGm()
  const names = namesAt(table)
  const hold = useDraft(`teach/${request.id}/hold`, false, v.boolean())
  const lessons = [
    ...[...creaturesHere(journal), ...lurking(gm)].map(({ id }) => ({
      id,
      name: t('gm-teach-against', { name: names.creature(id) }),
      lesson: { creature: id },
      secrets: creatures(journal).has(id) ? [] : [t('gm-teach-against', { name: names.creature(id) })],
    })),
    ...untaught(gm).map(({ id, name, effect }) => ({
      id,
      name,
      lesson: { written: id },
      secrets: [name, effect],
    })),
  ]
  function choose({ lesson, secrets }: (typeof lessons)[number]): void {
    const proceed = (): unknown =>
      finish(() => teach(gm, request, lesson, hold.value ? 'holdXp' : 'grantXp'), hold.clear)
    if (secrets.length) confirmWords(secrets, proceed)
    else proceed()
  }
  return (
    <Dialog title={t('gm-teach-title')} help={rule('learning')}>
      <Switch on={hold.value} onToggle={() => (hold.value = !hold.value)}>
        {t('gm-teach-xp', { xp })}
      </Switch>
      {lessons.map((each) => (
        <Button key={each.id} onClick={() => choose(each)}>
          {each.name}
        </Button>
      ))}
      <WriteRitualButton onWritten={() => openDialog(<Teach request={request} xp={xp} />)} />
    </Dialog>
  )
}

/** The answers that pay, hold or withhold a request's XP, with what the players find, if anything. */
function Payments({
  request,
  xp,
  clue,
  onPaid,
}: {
  request: Request
  xp: number
  clue?: FoundClue
  onPaid?: () => void
}): VNode {
  const { gm, finish } = useGm()
  const reply = (payment?: Payment): unknown => finish(() => answer(gm, request, payment, clue), onPaid)
  if (xp === 0)
    return (
      <Button look={clue ? 'small primary' : 'small'} onClick={() => reply()}>
        {t(clue ? 'gm-find-tell' : 'gm-due-nothing')}
      </Button>
    )
  return (
    <>
      <Button look="small" onClick={() => reply('holdXp')}>
        {t(clue ? 'gm-find-tellAndHold' : 'gm-xp-hold')}
      </Button>
      <Button look="small primary" onClick={() => reply('grantXp')}>
        {t(clue ? 'gm-find-tellAndGrant' : 'gm-xp-grant', { xp })}
      </Button>
    </>
  )
}

function xpFor(gm: GmView, request: Request): number {
  const award = awardFor(gm, featAskedFor(gm, request))
  return isRefusal(award) ? 0 : award.xp
}

function TypeAnswer({ request }: { request: Request }): VNode {
  const { table, gm } = useGm()
  const [id] = useState(newId)
  const words = useDraft(`answer/${request.id}`)
  const clue = saying(words.value) ? { id, text: words.value } : undefined
  return (
    <Dialog title={namesAt(table).thing(request.thing)} subtitle={t('gm-find-onBoard')}>
      <Field label={t('gm-find-words')} rows={3} maxLength={MAX_CLUE_LENGTH} focus {...bound(words)} />
      <div class="row fill">
        <Payments request={request} xp={xpFor(gm, request)} clue={clue} onPaid={words.clear} />
      </div>
    </Dialog>
  )
}

export function RequestCard({ request }: { request: Request }): VNode {
  const { table, gm, play, rule } = useGm()
  const names = namesAt(table)
  const { who, thing, asks } = request
  const feat = featAskedFor(gm, request)
  const holds = trueCreep(gm, thing)
  const award = awardFor(gm, feat)
  const xp = xpFor(gm, request)
  const isRitual = asks === 'ritual'
  const clue = isRitual ? undefined : nextClue(gm, subjectWithId(subjectsOf(gm), thing) ?? { id: thing })
  const settling = useSettling(clue?.text)
  return (
    <Due
      title={t('gm-due-asks', { who: names.character(who), asks, thing: names.thing(thing) })}
      help={rule(isRitual ? 'learning' : 'xp')}
    >
      <div class="row">
        <p class="grow">
          {t('gm-due-holds', { unchanged: holds === feat.held, holds, held: feat.held })}{' '}
          {isRefusal(award) && (award.refused === 'alreadyDone' ? t('gm-xp-paid') : t('gm-xp-nothing'))}
        </p>
        {!isRitual && (
          <Button
            look="small plain"
            icon={Pencil}
            label={t('gm-find-type')}
            onClick={() => openDialog(<TypeAnswer request={request} />)}
          />
        )}
      </div>
      {clue && <ReadAloud text={clue.text} />}
      <div class="row fill" data-settling={settling}>
        {(isRitual || xp > 0 || clue) && (
          <Button look="small" onClick={() => play(() => answer(gm, request))}>
            {t(isRitual ? 'gm-due-noRitual' : clue ? 'gm-find-nothing' : 'gm-due-nothing')}
          </Button>
        )}
        {isRitual ? (
          xp > 0 && (
            <Button look="small primary" onClick={() => openDialog(<Teach request={request} xp={xp} />)}>
              {t('gm-due-teach')}
            </Button>
          )
        ) : (
          <Payments request={request} xp={xp} clue={clue} />
        )}
      </div>
    </Due>
  )
}
