import { EyeOff } from 'lucide-preact'
import type { VNode } from 'preact'
import { present } from '../../../../rules/party.ts'
import { Finder } from '../../../../screens/play/Finder.tsx'
import { AmountRow } from '../../../../ui/AmountRow.tsx'
import { Button, Section } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { unsettle } from '../../rules/creep.ts'
import { prepare, reveal, unrevealed } from '../../rules/ledger.ts'
import { sceneOf, setScene } from '../../rules/scene.ts'
import { nameThing } from '../../rules/things.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/play.ts'
import { NameThing, newestFirst, ThingTiles } from '../play/things.tsx'
import { useGm } from './useGm.ts'

/** Enter does what the screen is for: it shows a thing from the scene, and hides one from the ledger. */
export function AddThing({ secretly }: { secretly?: boolean }): VNode {
  const { finish } = useGm()
  const shown = { label: text.town.add, rule: nameThing }
  const hidden = { label: gmText.thing.prepare, rule: prepare }
  const [usual, other] = secretly ? [hidden, shown] : [shown, hidden]
  return (
    <NameThing
      title={gmText.dock.add}
      submit={usual.label}
      onSubmit={(thing) => finish(() => usual.rule(thing))}
      extra={(thing) => (
        <Button icon={secretly ? undefined : EyeOff} onClick={() => finish(() => other.rule(thing))}>
          {other.label}
        </Button>
      )}
    />
  )
}

export function UnsettleRow({ name, to }: { name: string; to: string[] }): VNode {
  const { town, finish } = useGm()
  return (
    <AmountRow
      name={name}
      describe={(points) => gmText.unsettle.give(name, points)}
      onPick={(points) => finish(() => unsettle(town, { to, points }))}
    />
  )
}

export function Unsettle(): VNode {
  const { town, names, rule } = useGm()
  const everyone = present(town)
  return (
    <Dialog title={gmText.unsettle.title} subtitle={gmText.unsettle.why} help={rule('giving')}>
      {everyone.map((who) => (
        <UnsettleRow key={who} name={names.character(who)} to={[who]} />
      ))}
      <UnsettleRow name={gmText.unsettle.everyone} to={everyone} />
    </Dialog>
  )
}

/** It stays open, because a scene usually needs more than one thing. */
/** What is still secret has a list of its own, since a tap there reveals it. */
export function BringIn(): VNode {
  const { gm, town, play } = useGm()
  const scene = sceneOf(town)
  const secret = unrevealed(gm).reverse()
  return (
    <Dialog title={gmText.bringIn}>
      <Finder
        label={text.town.search}
        things={newestFirst(town).filter((thing) => !scene.includes(thing))}
        first={12}
      >
        {(shown) => (
          <ThingTiles
            things={shown}
            onPick={(thing) => play(() => setScene(town, { thing, inScene: true }))}
          />
        )}
      </Finder>
      {secret.length > 0 && (
        <Section title={gmText.thing.reveal}>
          <Finder label={gmText.unrevealed} things={secret} first={6}>
            {(shown) => <ThingTiles things={shown} onPick={(thing) => play(() => reveal(gm, thing))} />}
          </Finder>
        </Section>
      )}
    </Dialog>
  )
}
