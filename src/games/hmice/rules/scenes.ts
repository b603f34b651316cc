import { refuse } from '../../../journal/action.ts'
import { sameName, saying, tidyName } from '../../../rules/input.ts'
import { bands } from './bands.ts'
import { type Filed, ofKind, written } from './lore.ts'
import { type GmView, openly, type Ruling, type Tale } from './ruling.ts'
import { Played, Scene, sceneNumber } from './sceneNow.ts'
import { venomSpreads } from './venom.ts'
/** Those that the table has been shown, oldest first. */
export const scenes = (tale: Tale): Scene[] => [...tale.records('scene', Scene).values()]

export function startScene(tale: Tale, { name: typed, text = '' }: { name: string; text?: string }): Ruling {
  const [scene, name] = [sceneNumber(tale) + 1, tidyName(typed)]
  if (!name) return refuse('noName')
  return openly(
    { kind: 'scene', name, said: saying(text) },
    {
      key: `scene:${scene}`,
      facts: [
        ['scene', String(scene), { scene, name, text }],
        ['calendar', 'scene', { scene }],
      ],
    },
    venomSpreads(tale, scene),
  )
}

const playedAs = ({ ledger }: GmView, id: string): number | undefined =>
  ledger.record('played', id, Played)?.scene

export const scenesToCome = (gm: GmView): Filed<'scene'>[] =>
  ofKind(written(gm.ledger), 'scene').filter(({ id }) => playedAs(gm, id) === undefined)

/** The GM's page for the scene in play, if it was prepared. */
export const preparedScene = (gm: GmView): Filed<'scene'> | undefined =>
  ofKind(written(gm.ledger), 'scene').find(({ id }) => playedAs(gm, id) === sceneNumber(gm.tale))

/** To the players this looks the same as a scene that the GM has just made up. Its notes stay sealed. */
export function revealScene(gm: GmView, id: string): Ruling {
  const prepared = scenesToCome(gm).find((scene) => scene.id === id)
  const started = prepared ? startScene(gm.tale, prepared) : refuse('noSuchLore')
  if ('refused' in started || !prepared) return started
  return {
    ...started,
    sealed: {
      deed: { kind: 'scene', name: prepared.name },
      facts: [['played', id, { scene: sceneNumber(gm.tale) + 1 }]],
    },
  }
}

/** The first that is prepared after the last one played, so that a skipped scene stays skipped. */
export function nextScene(gm: GmView): Filed<'scene'> | undefined {
  const prepared = ofKind(written(gm.ledger), 'scene')
  return prepared[prepared.findLastIndex(({ id }) => playedAs(gm, id) !== undefined) + 1]
}

/** Those of this scene's cast who have yet to come on. More cover can always be built. */
export function inTheWings(gm: GmView): { card: Filed<'creature'>; count: number }[] {
  const { tale, ledger } = gm
  const cast = preparedScene(gm)?.cast ?? []
  const began = tale.since('scene', String(sceneNumber(tale)))
  const seen = cast.length
    ? [...bands(tale).values()].filter(({ id, standing }) => standing > 0 || tale.since('band', id) > began)
    : []
  return cast.flatMap(({ name, count }) => {
    const named = (each: { name: string }): boolean => sameName(each.name, name)
    const card = ofKind(written(ledger), 'creature').find(named)
    return card && (card.side === 'cover' || !seen.some(named)) ? [{ card, count }] : []
  })
}
