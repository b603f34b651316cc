import { Eye, Lock, Plus, QrCode, Sparkles, Sunrise } from 'lucide-preact'
import type { VNode } from 'preact'
import { lockLedger } from '../../../../screens/gmKeys.tsx'
import { Page } from '../../../../screens/Page.tsx'
import { text as shared } from '../../../../screens/text/index.ts'
import { Button, Section } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/Dialog.tsx'
import { morning } from '../../rules/calendar.ts'
import { poolLeft } from '../../rules/ledger.ts'
import { characters } from '../../rules/town.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/index.ts'
import { XpGauge } from '../Gauges.tsx'
import { Party } from '../Party.tsx'
import { sceneOf } from '../things.tsx'
import { AddThing, Session, Unsettle } from './dialogs.tsx'
import { GmDue } from './GmDue.tsx'
import { LedgerRows } from './LedgerRows.tsx'
import { useGm } from './useGm.ts'
import { Xp } from './Xp.tsx'

function Actions(): VNode {
  const { table, town, play } = useGm()
  return (
    <>
      <Button icon={Lock} shortcut="l" onClick={() => lockLedger(table)}>
        {gmText.dock.lock}
      </Button>
      <Button icon={Sunrise} shortcut="m" onClick={() => play(() => morning(town))}>
        {text.sheet.morning}
      </Button>
      <Button icon={Eye} shortcut="c" onClick={() => openDialog(<Unsettle />)}>
        {gmText.dock.creep}
      </Button>
      <Button icon={Sparkles} shortcut="x" onClick={() => openDialog(<Xp />)}>
        {gmText.dock.xp}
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

export function GmHome(): VNode {
  const { gm, town } = useGm()
  const scene = sceneOf(town)
  return (
    <Page look="gm" dock={<Actions />}>
      <h1 class="unseen">{text.tabs.gm}</h1>
      <div class="stack">
        <div class="row standing">
          <XpGauge />
          <Button look="pool" shortcut="s" onClick={() => openDialog(<Session />)}>
            {gmText.pool} <b>{poolLeft(gm)}</b>
          </Button>
        </div>
        <GmDue />
        <Section title={text.town.group}>{characters(town).size ? <Party /> : <NoPlayers />}</Section>
      </div>
      <Section title={text.sheet.scene}>
        {scene.length ? <LedgerRows things={scene} /> : <p class="quiet">{gmText.emptyScene}</p>}
      </Section>
    </Page>
  )
}
