import type { Journal } from '#core/journal/journal.ts'
import type { LogEntry } from '#core/journal/logEntry.ts'
import { kindOf } from '#core/rules/events.ts'
import { boardOf } from '#core/rules/story/board.ts'
import { type FoundClue, foundClues } from '#core/rules/story/clues.ts'
import { shownHandouts } from '#core/rules/story/handouts.ts'
import { playedScenes } from '#core/rules/story/scenes.ts'
import { type Missed, missedParts, unsealStory } from '#core/rules/story/unsealing.ts'
import { t } from '#i18n/index.ts'
import type { RecapView } from '#play/game.ts'
import type { Edition, Story } from '#play/views.ts'

const CHOICE = 'story'

const quoted = (clues: FoundClue[]): Story['quotes'] =>
  clues.map(({ text, from }) => ({ said: text, by: from }))

/** The ids of the records of one type that these entries set this field of. */
const written = (entries: LogEntry[], type: string, field: string): Set<string> =>
  new Set(
    entries.flatMap(({ facts = [] }) =>
      facts.flatMap((fact) => (fact[0] === type && field in fact[2] ? fact[1] : [])),
    ),
  )

function storyOfSession(journal: Journal, entries: LogEntry[]): Edition['parts'] {
  // A game that begins scenes with an event of its own tells of them itself.
  const begun = written(
    entries.filter((entry) => kindOf(entry) === 'beginScene'),
    'scene',
    'scene',
  )
  const [found, shown] = [written(entries, 'found', 'text'), written(entries, 'shown', 'text')]
  const clues = foundClues(journal).filter(({ id }) => found.has(id))
  return [
    {
      title: t('storyRecap-scenes'),
      stories: playedScenes(journal)
        .filter(({ scene }) => begun.has(String(scene)))
        .map(({ name, text }) => ({ title: name, prose: text ? [text] : [] })),
    },
    { title: t('storyRecap-clues'), stories: clues.length ? [{ prose: [], quotes: quoted(clues) }] : [] },
    {
      title: t('storyRecap-handouts'),
      stories: shownHandouts(journal)
        .filter(({ id }) => shown.has(id))
        .map(({ name, text }) => ({ title: name, prose: text ? [text] : [] })),
    },
  ]
}

function wholeStory(journal: Journal): Edition['parts'] {
  const { filed, loose } = boardOf(journal)
  const missed = (part: Missed['part']): Story[] =>
    missedParts(journal)
      .filter((each) => each.part === part)
      .map(({ name, text }) =>
        part === 'campaign' ? { prose: [], formatted: text } : { title: name || undefined, prose: [text] },
      )
  return [
    { title: t('storyRecap-missed-campaign'), stories: missed('campaign') },
    {
      title: t('storyRecap-clues'),
      stories: [
        ...filed.map(([{ text }, clues]) => ({ title: text, prose: [], quotes: quoted(clues) })),
        ...(loose.length ? [{ prose: [], quotes: quoted(loose) }] : []),
      ],
    },
    ...(['clue', 'handout', 'scene'] as const).map((part) => ({
      title: t(`storyRecap-missed-${part}`),
      stories: missed(part),
    })),
  ]
}

const followedBy = ({ headline, parts }: Edition, more: Edition['parts']): Edition => ({
  headline,
  parts: [...parts, ...more.filter(({ stories }) => stories.length > 0)],
})

const isChoosy = (choices: object): boolean => Object.keys(choices).length > 0

/** A game's recaps and finale, with the scenes, clues and handouts that every game has. */
export function withStory(view: RecapView): RecapView {
  return {
    words: view.words,
    compose: (context, entries, session) =>
      followedBy(view.compose(context, entries, session), storyOfSession(context.table.journal, entries)),
    isUnsealed: (journal) => view.isUnsealed(journal) || missedParts(journal).length > 0,
    finale: (context, entries) =>
      followedBy(view.finale(context, entries), wholeStory(context.table.journal)),
    // A game that offers no choice unseals everything.
    choices(table) {
      const own = view.choices(table)
      return isChoosy(own) ? { ...own, [CHOICE]: t('storyRecap-choice') } : own
    },
    unseal(table, chosen) {
      const { journal, ledger } = table
      const own = view.choices(table)
      const story =
        ledger && (!isChoosy(own) || chosen.includes(CHOICE))
          ? unsealStory({ journal, ledger }, !('scene' in own))
          : []
      return [...story, ...view.unseal(table, chosen)]
    },
  }
}
