import type { VNode } from 'preact'
import { newId } from '#core/journal/action.ts'
import { MAX_SAID_LENGTH } from '#core/rules/input.ts'
import {
  askQuestion,
  boardOf,
  fileClue,
  type Question,
  questions,
  setQuestion,
} from '#core/rules/story/board.ts'
import type { FoundClue } from '#core/rules/story/clues.ts'
import { useDraft } from '#play/drafts.ts'
import { useTable } from '#play/hooks.ts'
import { Page } from '#play/Page.tsx'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Finder } from '#ui/Finder.tsx'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../messages.ts'
import { StoryNav } from '../StoryNav.tsx'
import './clues.css'

function Filing({ clue }: { clue: FoundClue }): VNode {
  const { journal, finish } = useTable()
  const others = questions(journal).filter(({ id }) => id !== clue.under)
  return (
    <Dialog title={t('board-file')} subtitle={clue.text}>
      {questions(journal).length === 0 && <p>{t('board-askFirst')}</p>}
      {others.map(({ id, text }) => (
        <Button key={id} onClick={() => finish(() => fileClue(journal, clue.id, id))}>
          {text}
        </Button>
      ))}
      {others.length < questions(journal).length && (
        <Button look="plain" onClick={() => finish(() => fileClue(journal, clue.id, undefined))}>
          {t('board-unfile')}
        </Button>
      )}
    </Dialog>
  )
}

/** The newest first. */
function Cards({ clues }: { clues: FoundClue[] }): VNode {
  const named = clues.map((clue) => ({ ...clue, name: `${clue.text} ${clue.from ?? ''}` })).reverse()
  return (
    <Finder label={t('board-search')} things={named} first={12}>
      {(shown) => (
        <div class="clue-cards">
          {shown.map((clue) => (
            <button
              key={clue.id}
              type="button"
              class="clue-card"
              onClick={() => openDialog(<Filing clue={clue} />)}
            >
              <span class="prose" dir="auto">
                {clue.text}
              </span>
              {clue.from && <small>{clue.from}</small>}
            </button>
          ))}
        </div>
      )}
    </Finder>
  )
}

function Thread({ question, clues }: { question: Question; clues: FoundClue[] }): VNode {
  const { play } = useTable()
  const isOpen = question.state === 'open'
  return (
    <section class="question-thread" aria-label={question.text} data-state={question.state}>
      <h2 dir="auto">
        {question.text} {!isOpen && <span class="tag">{t('board-answered')}</span>}
      </h2>
      <Cards clues={clues} />
      <div class="cues">
        <Button
          look="plain small"
          onClick={() => play(() => setQuestion(question, isOpen ? 'answered' : 'open'))}
        >
          {t(isOpen ? 'board-markAnswered' : 'board-reopen')}
        </Button>
        <Button look="plain small" onClick={() => play(() => setQuestion(question, 'removed'))}>
          {t('board-remove')}
        </Button>
      </div>
    </section>
  )
}

/** What the players have found, under the questions that they are asking. */
export function Board(): VNode {
  const { journal, play } = useTable()
  const typed = useDraft('question')
  const { filed, loose } = boardOf(journal)
  return (
    <Page look="clue-board">
      <h1 class="unseen">{t('storyPages-board')}</h1>
      <StoryNav current="board" />
      {filed.length + loose.length === 0 && <p class="quiet">{t('board-empty')}</p>}
      <Form onSubmit={() => play(() => askQuestion(journal, newId(), typed.value), typed.clear)}>
        <div class="row asking">
          <Field compact label={t('board-question')} maxLength={MAX_SAID_LENGTH} {...bound(typed)} />
          <Submit look="small">{t('board-ask')}</Submit>
        </div>
      </Form>
      {loose.length > 0 && (
        <Section title={t('board-loose')}>
          {filed.length > 0 && <p class="quiet">{t('board-hint')}</p>}
          <Cards clues={loose} />
        </Section>
      )}
      {filed.map(([question, clues]) => (
        <Thread key={question.id} question={question} clues={clues} />
      ))}
    </Page>
  )
}
