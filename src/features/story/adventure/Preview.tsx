import type { ComponentChildren, VNode } from 'preact'
import { newId } from '#core/journal/action.ts'
import { type AdventureShare, type BadImport, planImport } from '#core/rules/story/carrying.ts'
import { isolate } from '#i18n/bidi.ts'
import { gameText, type TableContext, useTableContext } from '#play/game.ts'
import { useGm, useWhole } from '#play/hooks.ts'
import { report } from '#play/perform.ts'
import { Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Form, Submit } from '#ui/forms.tsx'
import { notify } from '#ui/Notice.tsx'
import { closeDialog } from '#ui/openDialog.ts'
import { t } from '../messages.ts'
import type { AdventureFile } from './adventureFile.ts'
import { bringIn, playAll } from './bringIn.ts'

const MOST_NAMED = 60

const importProblem = (problem: BadImport): string =>
  problem.refused === 'unknownName' ? t('adventure-unknownName', problem) : t(`adventure-${problem.refused}`)

/** Brings an adventure in, says so, and offers to take it back. */
export async function addAdventure<Own>(
  context: TableContext,
  file: AdventureFile<Own>,
  share: AdventureShare<Own>,
): Promise<boolean> {
  const { table } = context
  const plan = await bringIn(table, file, share)
  if ('refused' in plan) {
    if (!['unknownName', 'campaignFull', 'partTooLong'].includes(plan.refused)) return report(context, plan)
    notify({ says: importProblem(plan as BadImport), tone: 'refusal' })
    return false
  }
  const { name } = file.adventure
  const take = async (): Promise<void> => {
    const { journal, ledger } = table
    notify({ says: t('adventure-takenBack', { name }), tone: 'sealed' })
    const refusal = ledger && (await playAll(table, plan.takeBack({ journal, ledger })))
    if (refusal) report(context, refusal)
  }
  notify({
    says: t('adventure-added', { name }),
    tone: 'sealed',
    offer: { label: t('adventure-takeBack'), take },
  })
  return true
}

function Names({ title, names }: { title: string; names: string[] }): VNode | null {
  if (names.length === 0) return null
  const more = names.length - MOST_NAMED
  return (
    <Section title={`${title} · ${names.length}`}>
      <p>
        {names.slice(0, MOST_NAMED).map(isolate).join(' · ')}
        {more > 0 && ' …'}
      </p>
    </Section>
  )
}

interface Props<Own> {
  file: AdventureFile<Own>
  share: AdventureShare<Own>
  /** The exact words of whatever it would make public. */
  children?: ComponentChildren
}

export function Preview<Own>({ file, share, children }: Props<Own>): VNode {
  const context = useTableContext()
  const { gm } = useGm()
  const plan = useWhole(() => planImport(gm, file.adventure, share, newId), gm.ledger)
  if ('refused' in plan)
    return (
      <Dialog title={file.adventure.name}>
        <p class="problem">{importProblem(plan)}</p>
      </Dialog>
    )
  const { campaign, map, scenes, handouts, clues } = plan.added
  const rest = [
    campaign && t('campaign-title'),
    clues > 0 && t('adventure-clues', { count: clues }),
    map && t('storyPages-map'),
  ]
  return (
    <Dialog
      title={file.adventure.name}
      subtitle={
        plan.own.open?.length
          ? undefined
          : t(plan.actions.length ? 'adventure-sealed' : 'adventure-nothingNew')
      }
    >
      <p class="name">{rest.filter(Boolean).join(' · ')}</p>
      <Names title={t('scene-title')} names={scenes} />
      {Object.entries(plan.own.added).map(([title, names]) => (
        <Names key={title} title={gameText(context.game, title)} names={names} />
      ))}
      <Names title={t('handoutPrep-title')} names={handouts} />
      {children}
      <Names title={t('adventure-kept')} names={plan.kept} />
      {plan.actions.length > 0 && (
        <Form onSubmit={async () => (await addAdventure(context, file, share)) && closeDialog()}>
          <Submit>{t('adventure-add')}</Submit>
        </Form>
      )}
    </Dialog>
  )
}
