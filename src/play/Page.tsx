import { ArrowLeft } from 'lucide-preact'
import { type ComponentChildren, createContext, type VNode } from 'preact'
import { useContext } from 'preact/hooks'
import { t } from '#i18n/index.ts'
import { Notice } from '#ui/Notice.tsx'
import { LastRoll } from './news.tsx'

interface PageProps {
  look?: string
  /** The actions that stay under the thumb. */
  dock?: ComponentChildren
  children: ComponentChildren
}

/** A page within it is shown beside the main one, under this name. */
export const Beside = createContext<string | undefined>(undefined)

export function Page({ look = '', dock, children }: PageProps): VNode {
  const beside = useContext(Beside)
  const Landmark = beside ? 'aside' : 'main'
  return (
    <Landmark class={`page ${look}`} aria-label={beside}>
      <div class="content">{children}</div>
      {dock && <LastRoll />}
      {!beside && <Notice />}
      {dock && <div class="dock">{dock}</div>}
    </Landmark>
  )
}

export function BackBar({ to, title }: { to: string; title: string }): VNode {
  return (
    <header class="bar">
      <a class="icon" href={to} aria-label={t('app-back')}>
        <ArrowLeft />
      </a>
      <h1 class="grow">{title}</h1>
    </header>
  )
}
