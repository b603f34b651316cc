import { Ellipsis } from 'lucide-preact'
import type { VNode } from 'preact'
import { stopDisplaying } from '#core/access/display.ts'
import { handoutOnScreen } from '#core/rules/story/handouts.ts'
import { Portrait } from '#features/portraits/Portrait.tsx'
import { HandoutPaper } from '#features/story/handouts/HandoutPaper.tsx'
import { t } from '#i18n/index.ts'
import { numeral } from '#i18n/numeral.ts'
import { networkOf } from '#net/network.ts'
import { useTableContext } from '#play/game.ts'
import { useTable } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'
import { tableHref } from '#play/paths.ts'
import type { DisplayView } from '#play/views.ts'
import { Button } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { Dice } from '#ui/Die.tsx'
import { failsAs } from '#ui/failure/explain.ts'
import { Logo } from '#ui/Logo.tsx'
import { closeDialog, openDialog } from '#ui/openDialog.ts'
import { boardState, type Player } from './boardState.ts'
import { useFit } from './useFit.ts'
import './board.css'

// Past these, all of it would be too small to read across a room.
const MOST_PROPS = 9
const MOST_COUNTDOWNS = 3
const MOST_DICE = 6

function Menu(): VNode {
  const { table } = useTableContext()
  function fill(): void {
    closeDialog()
    document.documentElement.requestFullscreen().catch(failsAs('fullScreen'))
  }
  return (
    <Dialog title={t('display-device')}>
      <a class="button" href={tableHref(table.id, 'link')}>
        {t('places-link')}
      </a>
      <Button disabled={!document.fullscreenEnabled} onClick={fill}>
        {t('display-fullScreen')}
      </Button>
      <Button look="danger" onClick={() => stopDisplaying(table).then(closeDialog)}>
        {t('display-stop')}
      </Button>
    </Dialog>
  )
}

function Card({ who, figures, troubles, up }: Player): VNode {
  const { table } = useTableContext()
  return (
    <li aria-current={up}>
      <p class="row">
        <Portrait of={who} size="var(--face)" />
        <bdi class="name clip">{characterName(table, who)}</bdi>
      </p>
      <p class="numbers" data-fit>
        {figures.map(({ kind, label, now, max }) => (
          <span key={kind} data-kind={kind}>
            <b>{numeral(now)}</b>
            {max !== undefined && `/${max}`} <small>{label}</small>
          </span>
        ))}
      </p>
      <p class="problem">
        {troubles.map((trouble) => (
          <span key={trouble}>{trouble}</span>
        ))}
      </p>
    </li>
  )
}

/** The columns that leave the fewest gaps, with at most so many. */
const columns = (count: number, most: number): number => Math.ceil(count / Math.ceil(count / most)) || 1

export function Board({ displayView }: { displayView?: DisplayView }): VNode {
  const context = useTableContext()
  const { table } = useTable()
  const { Backdrop, standing, party, scene, props, countdowns, roll } = boardState(context, displayView)
  const shown = props.slice(0, props.length > MOST_PROPS ? MOST_PROPS - 1 : MOST_PROPS)
  const handout = handoutOnScreen(table.journal)
  const seats = party.length
  return (
    <main class="board" ref={useFit()}>
      <header class="row">
        <Logo />
        <h1 class="clip">{table.meta.value?.name}</h1>
        <p class="grow">
          {networkOf(table).alone.value ? (
            <a class="link" href={tableHref(table.id, 'link', 'again')}>
              {t('display-alone')}
            </a>
          ) : (
            [context.game.subtitle(table.journal), standing].filter(Boolean).join(' · ')
          )}
        </p>
        <button
          type="button"
          class="icon"
          aria-label={t('display-device')}
          onClick={() => openDialog(<Menu />)}
        >
          <Ellipsis />
        </button>
      </header>
      {handout && <HandoutPaper handout={handout} />}
      <div class="backdrop">
        <Backdrop />
      </div>
      {seats === 0 ? (
        <p class="empty name">{t('display-nobody')}</p>
      ) : (
        <ul
          class="cast"
          style={{
            '--wide': columns(seats, seats === 4 ? 2 : 4),
            '--tall': seats > 8 ? 3 : seats > 3 ? 2 : 1,
            '--face': seats > 6 ? '1.15em' : '2em',
          }}
        >
          {party.map((player) => (
            <Card key={player.who} {...player} />
          ))}
        </ul>
      )}
      <ul class="clocks">
        {countdowns.slice(0, MOST_COUNTDOWNS).map(({ figure, title, note }, n) => (
          <li key={n} class="row">
            <b>{figure}</b>
            <p>
              <bdi class="name">{title}</bdi> {note}
            </p>
          </li>
        ))}
      </ul>
      <section class="props">
        {scene && <h2 class="clip">{scene}</h2>}
        <ul>
          {shown.map(({ id, icon: Icon, name, note, foe }) => (
            <li key={id} class={foe ? 'row problem' : 'row'}>
              <Icon size="1em" />
              <bdi class="name clip">{name}</bdi>
              <small>{note}</small>
            </li>
          ))}
          {shown.length < props.length && (
            <li>{t('display-more', { count: props.length - shown.length })}</li>
          )}
        </ul>
      </section>
      <div class="row rolled" role="status" aria-label={t('display-lastRoll')}>
        {roll && (
          <>
            <span class="row">
              <Dice faces={roll.dice?.slice(0, MOST_DICE)} />
            </span>
            <p data-fit>{roll.says}</p>
          </>
        )}
      </div>
    </main>
  )
}
