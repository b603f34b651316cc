import type { VNode } from 'preact'
import { MAX_NAME_LENGTH } from '#core/rules/input.ts'
import { scenesToCome } from '#core/rules/story/scenes.ts'
import { useDraft } from '#play/drafts.ts'
import { useGm } from '#play/hooks.ts'
import type { StoryKit } from '#play/story.ts'
import { Dialog } from '#ui/Dialog.tsx'
import { Finder } from '#ui/Finder.tsx'
import { bound, Field, Form, Submit } from '#ui/forms.tsx'
import { t } from '../messages.ts'
import { BeginScene } from './BeginScene.tsx'

/** Begins a scene that is made up now, or any that was prepared. */
export function NewScene({ kit, ...about }: { kit: StoryKit; subtitle?: string; help?: string }): VNode {
  const { gm } = useGm()
  const begin = kit.useBegin()
  const name = useDraft('new scene')
  return (
    <Dialog title={t('scene-new')} {...about}>
      <Form onSubmit={() => begin({ name: name.value }, name.clear)}>
        <Field label={t('scene-where')} maxLength={MAX_NAME_LENGTH} {...bound(name)} />
        <Submit>{t('scene-begin')}</Submit>
      </Form>
      <Finder label={t('prep-search')} things={scenesToCome(gm).filter(({ name }) => name.trim())} first={8}>
        {(shown) =>
          shown.map((scene) => <BeginScene key={scene.id} kit={kit} scene={scene} label={scene.name} />)
        }
      </Finder>
    </Dialog>
  )
}
