import type { ComponentChildren, VNode } from 'preact'
import { inForce } from '../../rules/houseRules.ts'
import { useSitting, type WrittenRule } from '../game.ts'
import { characterName } from '../names.ts'
import { useFollowing } from '../play/hand.ts'
import { Portrait } from '../portraits/Portrait.tsx'
import { text as shared } from '../text/index.ts'
import { text as play } from '../text/play.ts'
import { text } from '../text/print.ts'
import { Figures, joined } from './parts.tsx'
import type { Printer, Register } from './printer.ts'

const LONG_NAME = 24

interface Props {
  printer: Printer
}

interface LeafProps extends Props {
  look?: string
  /** A blank sheet has none, and belongs to no table. */
  title?: string
  badge?: ComponentChildren
  children: ComponentChildren
}

/** Starts a new page, and runs on to more if it must. */
function Leaf({ printer, look = '', title, badge, children }: LeafProps): VNode {
  const { game } = useSitting()
  const table = useFollowing()
  return (
    <article class={`folio ${look}`}>
      <header>
        {badge}
        <div class="grow">
          <p>
            <b>{printer.name()}</b> {title && joined(table.charter.value?.name, game.subtitle(table.journal))}
          </p>
          {title ? (
            <h2 dir="auto" class={title.length > LONG_NAME ? 'long' : undefined}>
              {title}
            </h2>
          ) : (
            <h2 class="unnamed">{text.name}</h2>
          )}
        </div>
        <printer.Ornament />
      </header>
      {children}
    </article>
  )
}

export function SheetLeaf({ printer, who }: Props & { who?: string }): VNode {
  const { table } = useSitting()
  const likeness = <div class="likeness">{who && <Portrait of={who} size={92} />}</div>
  return (
    <Leaf printer={printer} title={who && characterName(table, who)} badge={likeness}>
      <printer.Sheet who={who} />
    </Leaf>
  )
}

export function RulesLeaf({ printer, book }: Props & { book: Record<string, WrittenRule> }): VNode {
  const { journal } = useFollowing()
  const { figures, whole, rulings, bearsOn, says, otherwise } = printer.reference(journal)
  const houseRules = Object.keys(bearsOn)
  const changed = houseRules.filter((id) => inForce(journal, id))
  return (
    <Leaf printer={printer} look="crib" title={shared.places.rules}>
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
        <i>{text.italics}</i> {changed.length > 0 && <b>◆ {play.houseRules.title}</b>}
      </footer>
    </Leaf>
  )
}

/** A table's heading repeats on each of its pages, and so carries the warning. */
export function LedgerLeaf({ printer, registers }: Props & { registers: Register[] }): VNode {
  const filled = registers.filter(({ rows }) => rows.length > 0)
  return (
    <Leaf printer={printer} look="register" title={text.ledger} badge={<b class="stamp">{text.secret}</b>}>
      {filled.length === 0 && <p>{text.emptyLedger}</p>}
      {filled.map(({ title, columns, rows }) => (
        <table key={title}>
          <thead>
            <tr>
              <th class="name">{title}</th>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
              <th>
                <b class="stamp">{text.secret}</b>
                {text.notes}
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
                {[...cells, note].map((cell) => (
                  <td dir="auto">{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </Leaf>
  )
}
