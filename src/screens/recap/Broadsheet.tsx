import { Download, Share2 } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { Button } from '../../ui/controls.tsx'
import { notify } from '../../ui/Notice.tsx'
import { download } from '../files/files.tsx'
import { Paper, PrintButton } from '../print/Paper.tsx'
import { text } from '../text/recap.ts'
import './broadsheet.css'

const ON_ITS_OWN =
  '*{margin:0}body{--ink:#222;--quiet:#555;--lamp:#740;--edge:#cba;--panel:#fffbf2;--bookish:Georgia,serif;max-width:60rem;margin:auto;overflow-wrap:anywhere}'

/** One page with its styles inside and no script. It is copied node by node, so what people typed stays text. */
function fileOf(sheet: HTMLElement, title: string): File {
  const page = document.implementation.createHTMLDocument(title)
  page.documentElement.lang = document.documentElement.lang
  page.body.append(sheet.cloneNode(true))
  const rules = [...document.styleSheets]
    .flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText))
    .filter((rule) => rule.startsWith('.broadsheet'))
  const head = `<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>${ON_ITS_OWN}${rules.join('')}</style>`
  const html = `<!doctype html>${page.documentElement.outerHTML.replace('<head>', head)}`
  return new File([html], `${title.replace(/[^\p{L}\p{N}]+/gu, '-')}.html`, { type: 'text/html' })
}

interface Props {
  look?: string
  masthead: string
  dateline: string
  children: ComponentChildren
}

/** A page that can be printed, saved or shared. */
export function Broadsheet({ look = '', masthead, dateline, children }: Props): VNode {
  const sheet = useRef<HTMLElement>(null)
  const file = (): File => fileOf(sheet.current as HTMLElement, `${masthead} · ${dateline}`)
  const share = (): Promise<void> =>
    navigator.share({ files: [file()] }).catch(({ name }: Error) => {
      // Closing the share sheet is no failure.
      if (name !== 'AbortError') notify({ says: text.notShared, tone: 'refusal' })
    })
  return (
    <>
      <Paper>
        <article class={`broadsheet ${look}`} ref={sheet}>
          <header>
            <h1>{masthead}</h1>
            <p>{dateline}</p>
          </header>
          {children}
        </article>
      </Paper>
      <div class="row fill sending">
        <PrintButton look="small" />
        <Button look="small" icon={Download} onClick={() => download(file())}>
          {text.save}
        </Button>
        {'share' in navigator && (
          <Button look="small" icon={Share2} onClick={share}>
            {text.share}
          </Button>
        )}
      </div>
    </>
  )
}
