import { EyeOff } from 'lucide-preact'
import type { VNode } from 'preact'
import { Button } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { currentPool, sessionOf, startSession } from '../../rules/calendar.ts'
import { unsettle } from '../../rules/creep.ts'
import { playsWith } from '../../rules/houseRules.ts'
import { poolLeft, prepare } from '../../rules/ledger.ts'
import { levelOf } from '../../rules/levels.ts'
import { nameThing } from '../../rules/things.ts'
import { characters } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/index.ts'
import { NameThing } from '../things.tsx'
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
    <div class="row">
      <span class="name grow clip">{name}</span>
      {[1, 2, 3].map((points) => (
        <Button
          key={points}
          look="creepy"
          label={gmText.unsettle.give(name, points)}
          onClick={() => finish(() => unsettle(town, { to, points }))}
        >
          +{points}
        </Button>
      ))}
    </div>
  )
}

export function Unsettle(): VNode {
  const { town, names } = useGm()
  const everyone = [...characters(town).keys()]
  return (
    <Dialog title={gmText.unsettle.title} subtitle={gmText.unsettle.why}>
      {everyone.map((who) => (
        <UnsettleRow key={who} name={names.character(who)} to={[who]} />
      ))}
      <UnsettleRow name={gmText.unsettle.everyone} to={everyone} />
    </Dialog>
  )
}

export function Session(): VNode {
  const { gm, town, finish, to } = useGm()
  const left = poolLeft(gm)
  return (
    <Dialog title={gmText.session.title(sessionOf(town))}>
      <p>
        {gmText.session.refill(levelOf(town))}{' '}
        {left > 0 && gmText.session[playsWith(town, 'poolCarriesOver') ? 'carries' : 'expires'](left)}
      </p>
      <Button look="primary" onClick={() => finish(() => startSession(town))}>
        {gmText.session.start(sessionOf(town) + 1)}
      </Button>
      <a class="button plain" href={to('history', currentPool(town))}>
        {gmText.session.history}
      </a>
    </Dialog>
  )
}
