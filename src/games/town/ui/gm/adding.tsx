import { EyeOff } from 'lucide-preact'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { confirmWords, useGm } from '#sdk'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { t } from '../../messages.ts'
import { anyThing, prepare, reveal, unrevealed } from '../../rules/ledger.ts'
import { sceneOf, setScene } from '../../rules/scene.ts'
import { latestFirst, type NewThing, nameThing, newestFirst, type Thing } from '../../rules/things.ts'
import { NameThing } from '../NameThing.tsx'
import { ThingFinder } from '../things.tsx'

/** Shows all that the players will learn of a thing, before they do. */
export const confirmReveal = ({ name, kind }: NewThing, proceed: () => unknown): void =>
  confirmWords([name, t(`kind-${kind}`)], proceed)

/** Enter adds the thing openly, or with `secretly` to the ledger alone. A second button does the other. */
export function AddThing({ secretly }: { secretly?: boolean }): VNode {
  const { finish } = useGm()
  const shown = { label: t('town-add'), rule: nameThing }
  const hidden = { label: t('gm-thing-prepare'), rule: prepare }
  const [usual, other] = secretly ? [hidden, shown] : [shown, hidden]
  return (
    <NameThing
      form={secretly ? 'secret' : 'shown'}
      title={t('gm-dock-add')}
      submit={usual.label}
      onSubmit={(thing) => finish(() => usual.rule(thing))}
      extra={(thing, clear) => (
        <Button icon={secretly ? undefined : EyeOff} onClick={() => finish(() => other.rule(thing), clear)}>
          {other.label}
        </Button>
      )}
    />
  )
}

/** Brings things into the scene. It stays open, because a scene usually needs more than one. */
export function BringIn(): VNode {
  const { gm, journal, play } = useGm()
  const scene = sceneOf(journal).map(({ id }) => id)
  // A tile stays once it is tapped, or the next would slide under the thumb.
  const [hereAlready] = useState(scene)
  const secret = latestFirst(unrevealed(gm))
  function offer(id: string): void {
    confirmReveal(anyThing(gm, id) as Thing, () => {
      openDialog(<BringIn />)
      play(() => reveal(gm, id))
    })
  }
  return (
    <Dialog title={t('gm-bringIn')}>
      <ThingFinder
        things={newestFirst(journal).filter(({ id }) => !hereAlready.includes(id))}
        first={12}
        note={(id) => (scene.includes(id) ? t('sheet-scene') : undefined)}
        onPick={(thing) => play(() => setScene(journal, { thing, inScene: true }))}
      />
      {secret.length > 0 && (
        <Section title={t('gm-thing-reveal')}>
          <ThingFinder label={t('gm-unrevealed')} things={secret} first={6} onPick={offer} />
        </Section>
      )}
    </Dialog>
  )
}
