import { Download, Share2 } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { Paper, PrintButton } from '#features/print/Paper.tsx'
import { t } from '#i18n/index.ts'
import { Button } from '#ui/controls.tsx'
import { saveFile, share } from '#ui/files/files.tsx'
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
        <Button look="small" icon={Download} onClick={() => saveFile(file())}>
          {t('recap-save')}
        </Button>
        {'share' in navigator && (
          <Button look="small" icon={Share2} onClick={() => share({ files: [file()] })}>
            {t('recap-share')}
          </Button>
        )}
      </div>
    </>
  )
}
