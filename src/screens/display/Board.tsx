import { Ellipsis } from 'lucide-preact'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { stopDisplaying } from '../../table/display.ts'
import { networkOf } from '../../table/network.ts'
import { screenShown } from '../../ui/Await.tsx'
import { Button } from '../../ui/controls.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Dice } from '../../ui/Die.tsx'
import { closeDialog, openDialog } from '../../ui/openDialog.ts'
import { Logo } from '../frame/Logo.tsx'
import { useSitting } from '../game.ts'
import { characterName } from '../names.ts'
import { tableHref } from '../paths.ts'
import { useFollowing } from '../play/hand.ts'
import { Portrait } from '../portraits/Portrait.tsx'
import { text } from '../text/display.ts'
import { text as common } from '../text/index.ts'
import { showing } from './showing.ts'
import type { Player, Stagehand } from './stagehand.ts'
import { useFit } from './useFit.ts'
import './board.css'

// Past these, all of it would be too small to read across a room.
const MOST_PROPS = 9
const MOST_COUNTDOWNS = 3
const MOST_DICE = 6

function Menu(): VNode {
  const { table } = useSitting()
  function fill(): void {
    closeDialog()
    document.documentElement.requestFullscreen()
  }
  return (
    <Dialog title={text.device}>
      <a class="button" href={tableHref(table.id, 'link')}>
        {common.places.link}
      </a>
      <Button disabled={!document.fullscreenEnabled} onClick={fill}>
        {text.fullScreen}
      </Button>
      <Button look="danger" onClick={() => stopDisplaying(table).then(closeDialog)}>
        {text.stop}
      </Button>
    </Dialog>
  )
}

function Card({ who, figures, troubles, up }: Player): VNode {
  const { table } = useSitting()
  return (
    <li aria-current={up}>
      <p class="row">
        <Portrait of={who} size="var(--face)" />
        <bdi class="name clip">{characterName(table, who)}</bdi>
      </p>
      <p class="numbers" data-fit>
        {figures.map(({ kind, label, now, max }) => (
          <span key={kind} data-kind={kind}>
            <b>{String(now).replace('-', '−')}</b>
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

export function Board({ stagehand }: { stagehand: Stagehand }): VNode {
  useLayoutEffect(screenShown, [])
  const sitting = useSitting()
  const table = useFollowing()
  const { Backdrop, standing, party, scene, props, countdowns, roll } = showing(sitting, stagehand)
  const shown = props.slice(0, props.length > MOST_PROPS ? MOST_PROPS - 1 : MOST_PROPS)
  const seats = party.length
  return (
    <main class="board" ref={useFit()}>
      <header class="row">
        <Logo />
        <h1 class="clip">{table.charter.value?.name}</h1>
        <p class="grow">
          {networkOf(table).alone.value ? (
            <a class="link" href={tableHref(table.id, 'link')}>
              {text.alone}
            </a>
          ) : (
            [sitting.game.subtitle(table.journal), standing].filter(Boolean).join(' · ')
          )}
        </p>
        <button type="button" class="icon" aria-label={text.device} onClick={() => openDialog(<Menu />)}>
          <Ellipsis />
        </button>
      </header>
      <div class="backdrop">
        <Backdrop />
      </div>
      {seats === 0 ? (
        <p class="empty name">{text.nobody}</p>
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
        <h2 class="clip">{scene}</h2>
        <ul>
          {shown.map(({ id, icon: Icon, name, note, foe }) => (
            <li key={id} class={foe ? 'row problem' : 'row'}>
              <Icon size="1em" />
              <bdi class="name clip">{name}</bdi>
              <small>{note}</small>
            </li>
          ))}
          {shown.length < props.length && <li>{text.more(props.length - shown.length)}</li>}
        </ul>
      </section>
      <div class="row rolled" role="status" aria-label={text.lastRoll}>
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
