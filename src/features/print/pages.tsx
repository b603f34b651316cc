import type { ComponentChildren, VNode } from 'preact'
import { inForce } from '#core/rules/houseRules.ts'
import { Portrait } from '#features/portraits/Portrait.tsx'
import { Formatted } from '#features/story/notes/Formatted.tsx'
import { t } from '#i18n/index.ts'
import { useTableContext, type WrittenRule } from '#play/game.ts'
import { useTable } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'
import type { PrintView, Register } from '#play/views.ts'
import { Figures, joined } from './sheetParts.tsx'

const LONG_NAME = 24

interface Props {
  printer: PrintView
}

interface PageProps extends Props {
  look?: string
  /** A blank sheet has none, and belongs to no table. */
  title?: string
  badge?: ComponentChildren
  children: ComponentChildren
}

/** Starts a new page, and runs on to more if it must. */
function PrintedPage({ printer, look = '', title, badge, children }: PageProps): VNode {
  const { game } = useTableContext()
  const { table } = useTable()
  return (
    <article class={`folio ${look}`}>
      <header>
        {badge}
        <div class="grow">
          <p>
            <b>{printer.name()}</b> {title && joined(table.meta.value?.name, game.subtitle(table.journal))}
          </p>
          {title ? (
            <h2 dir="auto" class={title.length > LONG_NAME ? 'long' : undefined}>
              {title}
            </h2>
          ) : (
            <h2 class="unnamed">{t('print-name')}</h2>
          )}
        </div>
        <printer.Ornament />
      </header>
      {children}
    </article>
  )
}

export function SheetPage({ printer, who }: Props & { who?: string }): VNode {
  const { table } = useTableContext()
  const likeness = <div class="likeness">{who && <Portrait of={who} size={92} />}</div>
  return (
    <PrintedPage printer={printer} title={who && characterName(table, who)} badge={likeness}>
      <printer.Sheet who={who} />
    </PrintedPage>
  )
}

export function RulesPage({ printer, book }: Props & { book: Record<string, WrittenRule> }): VNode {
  const { journal } = useTable()
  const { figures, whole, rulings, bearsOn, says, otherwise } = printer.reference(journal)
  const houseRules = Object.keys(bearsOn)
  const changed = houseRules.filter((id) => inForce(journal, id))
  return (
    <PrintedPage printer={printer} look="crib" title={t('places-rules')}>
      <Figures of={figures} />
      <div class="columns">
        {Object.entries(book).map(([key, { title, rule, ruling }]) => (
          <section key={key}>
            <h3>{title}</h3> {rule} <i>{whole.includes(key) ? ruling : rulings[key]}</i>{' '}
            {houseRules.map(
              (id) =>
                bearsOn[id] === key &&
                (changed.includes(id) ? <b>◆ {says[id]}. </b> : <i>{otherwise[id]} </i>),
            )}
          </section>
        ))}
      </div>
      <footer>
        <i>{t('print-italics')}</i> {changed.length > 0 && <b>◆ {t('houseRules-title')}</b>}
      </footer>
    </PrintedPage>
  )
}

/** A table's heading repeats on each of its pages, and so carries the warning. */
export function LedgerPages({ printer, registers }: Props & { registers: Register[] }): VNode {
  const filled = registers.filter(({ rows }) => rows.length > 0)
  return (
    <PrintedPage
      printer={printer}
      look="register"
      title={t('print-ledger')}
      badge={<b class="stamp">{t('print-secret')}</b>}
    >
      {filled.length === 0 && <p>{t('print-emptyLedger')}</p>}
      {filled.map(({ title, columns, rows, formatted }) => (
        <table key={title}>
          <thead>
            <tr>
              <th class="name">{title}</th>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
              <th>
                <b class="stamp">{t('print-secret')}</b>
                {t('print-notes')}
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, about, cells, note }) => (
              <tr>
                <th scope="row">
                  <b>{name}</b>
                  <small>{joined(...about)}</small>
                </th>
                {[...cells, formatted ? <Formatted text={note} links={[]} /> : note].map((cell) => (
                  <td dir="auto">{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </PrintedPage>
  )
}
