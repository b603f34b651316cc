import type { VNode } from 'preact'
import { Page } from '../../../../screens/frame/Page.tsx'
import { Finder } from '../../../../screens/play/Finder.tsx'
import { SharedText } from '../../../../screens/play/SharedText.tsx'
import { Section } from '../../../../ui/controls.tsx'
import { scenes } from '../../rules/scenes.ts'
import { text } from '../../text/play.ts'
import { thingName } from '../names.ts'
import { useTale } from '../useTale.ts'
import { Party } from './Party.tsx'

/** The party, and the scenes that it has been through, the newest first. */
export function TaleTab(): VNode {
  const told = scenes(useTale().tale).reverse()
  return (
    <Page>
      <h1 class="unseen">{text.tale.title}</h1>
      <Section title={text.tale.party}>
        <Party />
      </Section>
      <Section title={text.tale.scenes}>
        {told.length === 0 && <p class="quiet">{text.tale.noScenes}</p>}
        <Finder label={text.tale.search} things={told} also={(scene) => scene.text} first={8}>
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
      <SharedText subject="table" field="notes" label={text.tale.notes} rows={4} />
    </Page>
  )
}
