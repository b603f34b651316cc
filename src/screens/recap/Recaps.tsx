import { type Signal, useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { linesBetween } from '../../journal/excerpt.ts'
import { sessionOf } from '../../rules/calendar.ts'
import { Button, Section } from '../../ui/controls.tsx'
import { confirm } from '../../ui/Dialog.tsx'
import { Switch } from '../../ui/forms.tsx'
import { Page } from '../frame/Page.tsx'
import { useSitting } from '../game.ts'
import { StoryLinks } from '../history/StoryLinks.tsx'
import { useFollowing, usePlay } from '../play/hand.ts'
import { usePast } from '../play/usePast.ts'
import { text } from '../text/recap.ts'
import type { ViewProps } from '../views.ts'
import { Broadsheet } from './Broadsheet.tsx'
import type { Chronicler, Edition } from './chronicler.ts'
import { inPublic, startOf } from './sessions.ts'

const FINALE = 'finale'

const Stories = ({ headline, parts, empty }: Edition & { empty?: string }): VNode =>
  parts.every(({ stories }) => stories.length === 0) ? (
    <p>{empty}</p>
  ) : (
    <>
      <h2>{headline}</h2>
      {parts.map(
        ({ title, stories }, part) =>
          stories.length > 0 && (
            <section key={part}>
              {title && <h2>{title}</h2>}
              {stories.map(({ title, look, prose, quotes }, nth) => (
                <div key={nth} class={look}>
                  {title && <h3>{title}</h3>}
                  {prose.map((words, line) => (
                    <p key={line}>{words}</p>
                  ))}
                  {quotes?.map(({ said, by }, line) => (
                    <blockquote key={line}>
                      <q>{said}</q> <small>{by}</small>
                    </blockquote>
                  ))}
                </div>
              ))}
            </section>
          ),
      )}
    </>
  )

function Finale({ chronicler }: { chronicler: Chronicler }): VNode | null {
  const sitting = inPublic(useSitting())
  const lines = usePast()
  return sitting.table.journal.partial ? null : <Stories {...chronicler.finale(sitting, lines)} />
}

/** Hundreds of pages can go out one by one, so the finale waits while `busy`. */
function Unsealing({ chronicler, busy }: { chronicler: Chronicler; busy: Signal<boolean> }): VNode {
  const { table, play } = usePlay()
  const choices = Object.entries(chronicler.choices())
  const chosen = useSignal<string[]>([])
  const { unsealWhy } = chronicler.words()
  const toggle = (choice: string): void => {
    const others = chosen.value.filter((each) => each !== choice)
    chosen.value = chosen.value.includes(choice) ? others : [...others, choice]
  }
  async function unseal(): Promise<void> {
    await table.books.readWhole()
    busy.value = true
    if (table.ledger) for (const page of chronicler.unseal(table, chosen.value)) await play(() => page)
    busy.value = false
  }
  return (
    <Section title={text.forTheEnd}>
      <p>{unsealWhy}</p>
      {choices.map(([choice, label]) => (
        <Switch key={choice} on={chosen.value.includes(choice)} onToggle={() => toggle(choice)}>
          {label}
        </Switch>
      ))}
      <Button
        look="danger"
        disabled={choices.length > 0 && chosen.value.length === 0}
        onClick={() => confirm(text.unseal, [unsealWhy], text.unsealNow, unseal)}
      >
        {text.unseal}
      </Button>
    </Section>
  )
}

/** One session's page, or after the last of them the finale's. */
export function Recaps({ views: { chronicler }, path: [asked] }: ViewProps): VNode {
  const table = useFollowing()
  const sitting = inPublic(useSitting())
  const { to } = usePlay()
  const { journal } = table
  const words = chronicler.words()
  const last = sessionOf(journal)
  const unsealed = chronicler.isUnsealed(journal)
  const unsealing = useSignal(false)
  const isFinale = asked === FINALE
  const session = isFinale ? last + 1 : Math.max(1, Math.min(last, Number.parseInt(asked ?? '', 10) || last))

  const nameOf = (nth: number): string => (nth > last ? words.finale : text.session(nth))
  const link = (nth: number, rel: string): VNode => (
    <a class="link" rel={rel} href={to('story', 'recap', nth > last ? FINALE : String(nth))}>
      {nameOf(nth)}
    </a>
  )

  return (
    <Page key={session} look="reading">
      <StoryLinks current="recap" />
      <nav class="row" aria-label={text.sessions}>
        {session > 2 && link(1, 'first')}
        {session > 1 && link(session - 1, 'prev')}
        {session < last + Number(unsealed || table.ledger !== undefined) && link(session + 1, 'next')}
      </nav>
      <Broadsheet
        look={table.charter.value?.game}
        masthead={words.masthead(table.charter.value?.name ?? '')}
        dateline={nameOf(session)}
      >
        {!isFinale ? (
          <Stories
            {...chronicler.compose(
              sitting,
              linesBetween(table.books, startOf(journal, session), startOf(journal, session + 1)),
              session,
            )}
            empty={words.empty}
          />
        ) : unsealed && !unsealing.value ? (
          <Finale chronicler={chronicler} />
        ) : (
          <p>{text.stillSealed}</p>
        )}
      </Broadsheet>
      {isFinale && table.ledger && <Unsealing chronicler={chronicler} busy={unsealing} />}
    </Page>
  )
}
