import type { VNode } from 'preact'
import { Page, PartyList, SharedText, StoryNav, useTable } from '#sdk'
import { playedScenes } from '#sdk/rules.ts'
import { Section } from '#ui/controls.tsx'
import { Finder } from '#ui/Finder.tsx'
import { t } from '../messages.ts'
import { thingName } from './names.ts'

/** The party, and the scenes that it has been through, the newest first. */
export function TaleTab(): VNode {
  const played = playedScenes(useTable().journal).reverse()
  return (
    <Page>
      <h1 class="unseen">{t('tale-title')}</h1>
      <StoryNav />
      <Section title={t('tale-party')}>
        <PartyList />
      </Section>
      <Section title={t('tale-scenes')}>
        {played.length === 0 && <p class="quiet">{t('tale-noScenes')}</p>}
        <Finder label={t('tale-search')} things={played} also={(scene) => scene.text} first={8}>
          {(shown) =>
            shown.map((scene) => (
              <article key={scene.scene} class="leaf">
                <h3 class="name">{thingName(scene.name)}</h3>
                <p class="prose">{scene.text}</p>
              </article>
            ))
          }
        </Finder>
      </Section>
      <SharedText subject="table" field="notes" label={t('tale-notes')} rows={4} />
    </Page>
  )
}
