import type { VNode } from 'preact'
import type { Table } from '#core/table/table.ts'
import { membersOf } from '#core/table/tableMeta.ts'
import { t } from '#i18n/index.ts'
import { SharedText } from '#play/fields.tsx'
import { useTableContext } from '#play/game.ts'
import { mineAt } from '#play/names.ts'
import { Section } from '#ui/controls.tsx'

// Each player's answers are open text, stored under their phone's member id.

const QUESTIONS = ['best', 'change'] as const
type Question = (typeof QUESTIONS)[number]

const fieldOf = (question: Question): string => `playtest-${question}`

/** In alphabetical order, which does not tell who wrote which. */
const answersTo = ({ journal, texts }: Table, question: Question): string[] =>
  [...membersOf(journal).keys()]
    .flatMap((member) => texts.prose(member, fieldOf(question)).trim() || [])
    .sort()

export const isAnswered = (table: Table): boolean =>
  QUESTIONS.some((each) => answersTo(table, each).length > 0)

/** The report's last part. */
export function Questions({ withAnswers }: { withAnswers: boolean }): VNode {
  const { table } = useTableContext()
  return (
    <div>
      <h2>{t('playtest-questions')}</h2>
      {QUESTIONS.map((question) => {
        const answers = answersTo(table, question)
        return (
          <div key={question}>
            <p>
              <b>{t(`playtest-question-${question}`)}</b>
            </p>
            {withAnswers && answers.length > 0 ? (
              answers.map((answer, nth) => (
                <blockquote key={nth} dir="auto">
                  {answer}
                </blockquote>
              ))
            ) : (
              <p>{t('playtest-leftOut', { count: answers.length })}</p>
            )}
          </div>
        )
      })}
    </div>
  )
}

/** Where this phone's player answers. */
export function MyAnswers(): VNode | null {
  const { table } = useTableContext()
  if (mineAt(table, 'ever').length === 0) return null
  return (
    <Section title={t('playtest-yours')}>
      <p class="quiet">{t('playtest-yoursWhy')}</p>
      {QUESTIONS.map((question) => (
        <SharedText
          key={question}
          subject={table.me.value}
          field={fieldOf(question)}
          label={t(`playtest-question-${question}`)}
          rows={3}
        />
      ))}
    </Section>
  )
}
