import type { GmView } from '#core/rules/amounts.ts'
import { cluesOf, type Holder, isFound } from '#core/rules/story/clues.ts'
import { campaignText } from '#core/rules/story/prep.ts'
import { castOf, playedAs, preparedScenes } from '#core/rules/story/scenes.ts'
import { type Subject, subjectWithId } from '#core/rules/story/subjects.ts'
import { t } from '#i18n/index.ts'
import type { Register } from '#play/views.ts'
import { lines } from './sheetParts.tsx'

/** The GM's prep, for the printed ledger: enough to run an evening from paper. */
export function storyRegisters(gm: GmView, subjects: Subject[]): Register[] {
  const { journal, ledger } = gm
  const clues = (holder: Holder): string[] =>
    cluesOf(ledger, holder).flatMap(({ id, text }) =>
      text ? `${isFound(journal, id) ? '☑' : '☐'} ${text}` : [],
    )
  const campaign = campaignText(ledger)
  return [
    {
      title: t('storyPrint-campaign'),
      formatted: true,
      columns: [],
      // A row is never split between pages, so each part under a heading has its own.
      rows: (campaign ? campaign.split(/^(?=#+ )/m) : []).map((part) => {
        const [, name = '', note = ''] = /^(?:#+ (.*)\n*)?([\s\S]*)$/.exec(part) ?? []
        return { name, about: [], cells: [], note: note.trim() }
      }),
    },
    {
      title: t('storyPrint-scenes'),
      formatted: true,
      columns: [],
      rows: preparedScenes(ledger).map((scene) => ({
        name: scene.name,
        about: [
          t('gm-session-title', scene),
          playedAs(gm, scene.id) !== undefined && t('storyPrint-played'),
          subjectWithId(subjects, scene.place)?.name,
          ...castOf(ledger, scene, subjects).map(({ name, count }) =>
            count > 1 ? `${name} ×${count}` : name,
          ),
        ],
        cells: [],
        note: [scene.text && t('storyPrint-aloud', scene), scene.notes, lines(...clues(scene))]
          .filter(Boolean)
          .join('\n\n'),
      })),
    },
    {
      title: t('storyPages-board'),
      columns: [],
      rows: subjects
        .map((subject) => ({ name: subject.name, about: [], cells: [], note: lines(...clues(subject)) }))
        .filter(({ note }) => note),
    },
  ]
}
