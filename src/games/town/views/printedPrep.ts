import { characters, type GmView } from '#sdk/rules.ts'
import { lines, type Register } from '#sdk/views.ts'
import { t } from '../messages.ts'
import { cluesTo, toldAt, truths } from '../rules/depth.ts'
import { divinedDays } from '../rules/divining.ts'
import { payerOf, threatDrafts } from '../rules/drafts.ts'
import { anyThing } from '../rules/ledger.ts'
import { costOf, hasHappened } from '../rules/unleashing.ts'
import { backgroundLines, draftStats } from '../ui/names.ts'

/** The printed ledger's truths, drafts, divined times and backgrounds. */
export function preparedRegisters(gm: GmView, nameOf: (who: string) => string): Register[] {
  const { journal, ledger } = gm
  return [
    {
      title: t('print-truths'),
      columns: [t('print-cluesFound')],
      rows: truths(ledger).map(({ level, text }) => {
        const { found, all } = cluesTo(gm, level)
        return {
          name: t('sheet-level', { level }),
          about: [toldAt(journal, level) && t('print-told')],
          cells: [all ? `${found}/${all}` : ''],
          note: text,
        }
      }),
    },
    {
      title: t('print-drafts'),
      columns: [t('print-cost')],
      rows: threatDrafts(ledger).map((draft) => ({
        name: draft.name || t('name-something'),
        about: [anyThing(gm, payerOf(gm, draft))?.name, hasHappened(gm, draft) && t('print-happened')],
        cells: [costOf(draft)],
        note: lines(
          draftStats(draft),
          draft.text,
          draft.remains && t('print-remains', { name: draft.remains }),
          draft.remainsClue,
        ),
      })),
    },
    {
      title: t('print-divined'),
      columns: [],
      rows: divinedDays(gm).map((day) => ({ name: t('print-day', { day }), about: [], cells: [], note: '' })),
    },
    {
      title: t('print-backgrounds'),
      columns: [],
      rows: [...characters(journal).keys()]
        .map((who) => ({
          name: nameOf(who),
          about: [],
          cells: [],
          note: lines(...backgroundLines(journal, who)),
        }))
        .filter(({ note }) => note),
    },
  ]
}
