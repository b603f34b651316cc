import { CalendarDays, Eye, Flame, Lock, Plus, QrCode, Sparkles } from 'lucide-preact'
import type { VNode } from 'preact'
import * as v from 'valibot'
import { isRefusal } from '../../../../journal/action.ts'
import { lockLedger } from '../../../../screens/gmKeys.tsx'
import { Page } from '../../../../screens/Page.tsx'
import { text as shared } from '../../../../screens/text/index.ts'
import type { Table } from '../../../../table/table.ts'
import { Button, Section } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/Dialog.tsx'
import { awardFor, heldXp, recentFeats } from '../../rules/awards.ts'
import { afflictionsOf, corruptionOf } from '../../rules/corruption.ts'
import { duties } from '../../rules/gmDues.ts'
import { poolLeft } from '../../rules/ledger.ts'
import { clearScene, sceneOf } from '../../rules/scene.ts'
import { type Character, characters, knownThings } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/play.ts'
import { MorningButton } from '../MorningButton.tsx'
import { Party } from '../play/Party.tsx'
import { nextAffliction, XpGauge } from '../sheet/Gauges.tsx'
import { Fight } from './Creatures.tsx'
import { AddThing, BringIn, Unsettle } from './dialogs.tsx'
import { GmDue } from './GmDue.tsx'
import { LedgerRows } from './LedgerRows.tsx'
import { Session } from './Session.tsx'
import { Spend, SpendFrom } from './Spend.tsx'
import { useGm } from './useGm.ts'
import { Xp } from './Xp.tsx'

function Actions(): VNode {
  const { gm } = useGm()
  const held = heldXp(gm)
  const owed =
    !isRefusal(awardFor(gm, { reason: 'surviving' })) ||
    recentFeats(gm).some(({ reason }) => reason === 'sighting')
  return (
    <>
      <MorningButton />
      <Button icon={Eye} shortcut="c" onClick={() => openDialog(<Unsettle />)}>
        {gmText.dock.creep}
      </Button>
      <Button look={owed ? 'owed' : ''} icon={Sparkles} shortcut="x" onClick={() => openDialog(<Xp />)}>
        {held > 0 ? gmText.xp.held(held) : gmText.dock.xp}
      </Button>
      <Button icon={Flame} shortcut="e" onClick={() => openDialog(<Spend />)}>
        {gmText.dock.spend}
      </Button>
      <Button look="primary" icon={Plus} shortcut="n" onClick={() => openDialog(<AddThing />)}>
        {gmText.dock.add}
      </Button>
    </>
  )
}

function NoPlayers(): VNode {
  const { to } = useGm()
  return (
    <>
      <p class="quiet">{gmText.noPlayers}</p>
      <div class="row fill">
        <a class="button" href={to('link')}>
          <QrCode size={20} />
          {shared.places.link}
        </a>
        <a class="button" href={to('roll')}>
          {text.newCharacter.another}
        </a>
      </div>
    </>
  )
}

const Timed = v.object({ time: v.number() })
const LINES_SEARCHED = 300

function contactWith(table: Table, { player, standIn }: Character): string {
  const phones = [player, standIn ?? player]
  if (phones.some((member) => table.peers.value.get(member)?.present)) return gmText.contact.linked
  if (phones.includes(table.me.value)) return gmText.contact.here
  const deed = table.journal.lines.slice(-LINES_SEARCHED).findLast(({ entry }) => phones.includes(entry.by))
    ?.entry.deed
  return v.is(Timed, deed) ? gmText.contact.heard(deed.time) : gmText.contact.silent
}

export function GmHome(): VNode {
  const { table, gm, town, play } = useGm()
  const scene = sceneOf(town)
  function more(character: Character): string[] {
    const corruption = corruptionOf(town, character.id)
    return [
      corruption > 0 && gmText.corruption(corruption),
      afflictionsOf(town, character.id).length > 0 &&
        gmText.afflicted(afflictionsOf(town, character.id).length),
      nextAffliction(town, character.id),
      contactWith(table, character),
    ].flatMap((fact) => fact || [])
  }
  return (
    <Page look="gm" dock={<Actions />}>
      <h1 class="unseen">{text.tabs.gm}</h1>
      <div class="stack">
        <div class="row standing">
          <XpGauge />
          <Button
            look="pool"
            icon={CalendarDays}
            label={gmText.openSession(poolLeft(gm))}
            shortcut="s"
            onClick={() => openDialog(<Session />)}
          >
            {gmText.pool} <b>{poolLeft(gm)}</b>
          </Button>
          <Button
            look="plain lock"
            icon={Lock}
            shortcut="l"
            label={gmText.dock.lock}
            onClick={() => lockLedger(table)}
          />
        </div>
        <GmDue />
        {duties(gm).map(({ id, name }) => (
          <Button
            key={id}
            look="creepy small duty"
            icon={Flame}
            onClick={() => openDialog(<SpendFrom thing={id} />)}
          >
            {gmText.duty(name)}
          </Button>
        ))}
        <Fight />
        <Section title={text.town.group}>
          {characters(town).size ? <Party more={more} /> : <NoPlayers />}
        </Section>
      </div>
      <Section title={text.sheet.scene}>
        {scene.length ? <LedgerRows things={scene} /> : <p class="quiet">{gmText.emptyScene}</p>}
        <div class="row fill">
          {knownThings(town).length > scene.length && (
            <Button look="adding" onClick={() => openDialog(<BringIn />)}>
              {gmText.bringIn}
            </Button>
          )}
          {scene.length > 0 && (
            <Button look="adding" onClick={() => play(() => clearScene(town))}>
              {gmText.clearScene}
            </Button>
          )}
        </div>
      </Section>
    </Page>
  )
}
