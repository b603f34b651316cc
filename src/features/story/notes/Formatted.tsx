import MarkdownIt from 'markdown-it'
import { type ComponentChild, h, type VNode } from 'preact'
import { mentionFinder } from './mentions.ts'
import './notes.css'

export interface Link {
  name: string
  href: string
  /** Opens a dialog instead of following the link. */
  open?: () => void
}

// No HTML, links or pictures: what is typed can only ever be text.
const markdown = new MarkdownIt('zero').enable([
  'heading',
  'list',
  'blockquote',
  'emphasis',
  'newline',
  'escape',
])

type Token = ReturnType<typeof markdown.parse>[number]

/** A page has its own title, so a note's headings are all of one lower rank. */
const tagOf = ({ tag }: Token): string => (/^h\d$/.test(tag) ? 'h3' : tag)

function nodesOf(tokens: Token[], words: (text: string) => ComponentChild): ComponentChild[] {
  const open: ComponentChild[][] = [[]]
  for (const token of tokens) {
    if (token.nesting === 1) open.push([])
    else {
      const inside = token.nesting === -1 ? open.pop() : undefined
      const node = inside
        ? h(tagOf(token), { dir: 'auto' }, inside)
        : token.children
          ? nodesOf(token.children, words)
          : token.tag === 'br'
            ? h('br', null)
            : words(token.content)
      open.at(-1)?.push(node)
    }
  }
  return open.flat()
}

function linkTo({ href, open }: Link, words: string): VNode {
  function follow(event: Event): void {
    if (!open) return
    event.preventDefault()
    open()
  }
  return (
    <a href={href} aria-haspopup={open && 'dialog'} onClick={follow}>
      {words}
    </a>
  )
}

/** A note with headings, lists, quotations, bold and italics. Each name in it leads to its page. */
export function Formatted({ text, links, look = '' }: { text: string; links: Link[]; look?: string }): VNode {
  const split = mentionFinder(text, links)
  const words = (run: string): ComponentChild =>
    split(run).map(([part, link]) => (link ? linkTo(link, part) : part))
  return <div class={`formatted ${look}`}>{nodesOf(markdown.parse(text, {}), words)}</div>
}
