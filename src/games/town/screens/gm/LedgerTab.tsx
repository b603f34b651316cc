import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { Page } from '../../../../screens/frame/Page.tsx'
import { Finder } from '../../../../screens/play/Finder.tsx'
import { lazy } from '../../../../ui/Await.tsx'
import { Button, Section } from '../../../../ui/controls.tsx'
import { openDialog } from '../../../../ui/openDialog.ts'
import { secretsOf, trueCreep, unrevealed } from '../../rules/ledger.ts'
import { text as gmText } from '../../text/gm.ts'
import { text } from '../../text/play.ts'
import { newestFirst } from '../play/things.tsx'
import { Lurking } from './Creatures.tsx'
import { AddThing } from './dialogs.tsx'
import { LedgerRows } from './LedgerRows.tsx'
import { useGm } from './useGm.ts'

const BringAndTake = lazy(async () => (await import('./BringList.tsx')).BringAndTake)

/** Who and what holds creep, the most first. */
export function LedgerTab(): VNode {
  const { gm, town } = useGm()
  const known = newestFirst(town).sort((a, b) => trueCreep(gm, b.id) - trueCreep(gm, a.id))
  const secrets = ({ id }: { id: string }): string => `${secretsOf(gm, id).alias} ${secretsOf(gm, id).note}`
  return (
    <Page look="gm">
      <h1 class="unseen">{text.tabs.ledger}</h1>
      <Section title={text.tabs.town}>
        {known.length === 0 && <p class="quiet">{gmText.emptyLedger}</p>}
        <Finder label={text.town.search} things={known} also={secrets} first={12}>
          {(shown) => <LedgerRows things={shown} />}
        </Finder>
      </Section>
      <div class="stack">
        <Lurking />
        <Section title={gmText.unrevealed}>
          <Finder label={text.town.search} things={unrevealed(gm).reverse()} also={secrets} first={12}>
            {(shown) => <LedgerRows things={shown} />}
          </Finder>
          <Button look="adding" icon={Plus} shortcut="n" onClick={() => openDialog(<AddThing secretly />)}>
            {gmText.dock.add}
          </Button>
          <BringAndTake />
        </Section>
      </div>
    </Page>
  )
}
