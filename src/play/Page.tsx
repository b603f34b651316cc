import { ArrowLeft } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { t } from '#i18n/index.ts'
import { Notice } from '#ui/Notice.tsx'
import { LastRoll } from './news.tsx'

interface PageProps {
  look?: string
  /** The actions that stay under the thumb. */
  dock?: ComponentChildren
  children: ComponentChildren
}

export function Page({ look = '', dock, children }: PageProps): VNode {
  return (
    <main class={`page ${look}`}>
      <div class="content">{children}</div>
      {dock && <LastRoll />}
      <Notice />
      {dock && <div class="dock">{dock}</div>}
    </main>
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
