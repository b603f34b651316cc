import { Dices } from 'lucide-preact'
import type { ComponentType, VNode } from 'preact'
import { newId } from '#core/journal/action.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { Dice } from '#core/rules/dice.ts'
import { MAX_NAME_LENGTH, tidyName } from '#core/rules/input.ts'
import { characters } from '#core/rules/party.ts'
import { t } from '#i18n/index.ts'
import { choose } from '#play/chosen.ts'
import { useDraft } from '#play/drafts.ts'
import { gameText, useTableContext } from '#play/game.ts'
import { type Rule, useTable } from '#play/hooks.ts'
import { mineAt } from '#play/names.ts'
import { Page } from '#play/Page.tsx'
import { Section } from '#ui/controls.tsx'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { notice, notify } from '#ui/Notice.tsx'
import { go } from '#ui/route.ts'
import { objectionToName } from './CharacterName.tsx'
import { PartyList } from './PartyList.tsx'
import { RealDiceSwitch } from './Settings.tsx'

interface NewCharacter {
  /** Whether this phone has yet to play anyone. */
  first: boolean
  /** Plays the game's rule for a new character, and opens their sheet. Says whether it did. */
  make(name: string, rule: (who: string, player: string) => Rule, notes?: string): Promise<boolean>
}

export function useNewCharacter(): NewCharacter {
  const { table, play, to } = useTable()
  const first = !table.isGm.value && mineAt(table).length === 0
  return {
    first,
    async make(name, rule, notes = '') {
      const who = newId()
      const objection = objectionToName(table, who, name)
      if (objection) {
        notify({ says: objection, tone: 'refusal' })
        return false
      }
      function writeName(): void {
        choose(table, who)
        table.texts.setField(who, 'name', tidyName(name))
        if (notes) table.texts.setProse(who, 'notes', notes)
      }
      if (!(await play(rule(who, table.me.value), writeName))) return false
      // Navigating clears the notice, so show it again.
      const made = notice.peek()
      go(first ? to() : to('sheet', who), 'replace')
      notify(made)
      return true
    },
  }
}

/**
 * A `NewCharacter` screen that asks for a name and plays this rule, which must write the record
 * `['character', who, { player }]`. Its messages are `newCharacter-title`, `-explain`, `-name` and `-roll`.
 */
export const nameForm = (
  rule: (journal: Journal, character: { who: string; player: string }, roll: Dice) => ReturnType<Rule>,
): ComponentType =>
  function NameForm(): VNode {
    const { table, game } = useTableContext()
    const { first, make } = useNewCharacter()
    const name = useDraft('new character')
    const text = (part: string): string => gameText(game, `newCharacter-${part}`)
    async function submit(): Promise<void> {
      if (await make(name.value, (who, player) => (roll) => rule(table.journal, { who, player }, roll)))
        name.clear()
    }
    return (
      <Page>
        <h1>{text(first ? 'title' : 'another')}</h1>
        <Form onSubmit={submit}>
          <p class="prose">{text('explain')}</p>
          <Field label={text('name')} maxLength={MAX_NAME_LENGTH} focus {...bound(name)} />
          <Submit>
            <Dices size={20} />
            {text('roll')}
          </Submit>
        </Form>
        <RealDiceSwitch />
        {first && characters(table.journal).size > 0 && (
          <Section title={t('character-orClaim')}>
            <PartyList />
          </Section>
        )}
      </Page>
    )
  }
