import { Plus } from 'lucide-preact'
import type { VNode } from 'preact'
import { Page, StoryNav, useGm } from '#sdk'
import { Await } from '#ui/Await.tsx'
import { Button, Section } from '#ui/controls.tsx'
import { Finder } from '#ui/Finder.tsx'
import { openDialog } from '#ui/openDialog.ts'
import { useSteadyOrder } from '#ui/useSteadyOrder.ts'
import { t } from '../../messages.ts'
import { secretsOf, trueCreep, unrevealed } from '../../rules/ledger.ts'
import { latestFirst, newestFirst } from '../../rules/things.ts'
import { AddThing } from './adding.tsx'
import { Lurking } from './Creatures.tsx'
import { LedgerRows } from './LedgerRows.tsx'

/** Who and what holds creep, the most first when it opens. */
export function LedgerTab(): VNode {
  const { gm, journal } = useGm()
  const known = useSteadyOrder(newestFirst(journal).sort((a, b) => trueCreep(gm, b.id) - trueCreep(gm, a.id)))
  const secrets = ({ id }: { id: string }): string => `${secretsOf(gm, id).alias} ${secretsOf(gm, id).note}`
  return (
    <Page look="gm">
      <h1 class="unseen">{t('tab-ledger')}</h1>
      <div class="stack">
        <StoryNav />
        <Section title={t('tab-town')}>
          {known.length === 0 && <p class="quiet">{t('gm-emptyLedger')}</p>}
          <Finder label={t('town-search')} things={known} also={secrets} first={12}>
            {(shown) => <LedgerRows things={shown} />}
          </Finder>
        </Section>
      </div>
      <div class="stack">
        <Lurking />
        <Section title={t('gm-unrevealed')}>
          <Finder label={t('town-search')} things={latestFirst(unrevealed(gm))} also={secrets} first={12}>
            {(shown) => <LedgerRows things={shown} />}
          </Finder>
          <Button look="adding" icon={Plus} shortcut="n" onClick={() => openDialog(<AddThing secretly />)}>
            {t('gm-dock-add')}
          </Button>
          <Await load={() => import('./ImportList.tsx')}>
            {({ ImportAndExport }) => <ImportAndExport />}
          </Await>
        </Section>
      </div>
    </Page>
  )
}
