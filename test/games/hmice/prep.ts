import { newId, refuse } from '#core/journal/action.ts'
import { planImport } from '#core/rules/story/carrying.ts'
import { changePrep } from '#core/rules/story/prep.ts'
import { preparedScene } from '#core/rules/story/scenes.ts'
import { oneShot } from '#games/hmice/content/oneShot.ts'
import { hmiceShare } from '#games/hmice/rules/adventure.ts'
import { startScene } from '#games/hmice/rules/calendar.ts'
import { writeLore } from '#games/hmice/rules/loreEditing.ts'

/** A scene as releases before 0.4.0 stored it: no session, order or place. */
export const writeScene = (id, scene) =>
  changePrep(['lore', id, { json: JSON.stringify({ kind: 'scene', ...scene }) }])

export const writePage = (gm, id, page) =>
  page.kind === 'scene' ? writeScene(id, page) : writeLore(gm, id, page)

export function revealScene(gm, id) {
  const scene = preparedScene(gm.ledger, id)
  return scene ? startScene(gm, scene) : refuse('noSuchLore')
}

export const planFor = (gm, adventure = oneShot()) => planImport(gm, adventure, hmiceShare, newId)

/** The one-shot as the entries of a lore file from an earlier release, whose casts have names and no ids. */
export function oneShotAsLore() {
  const { scenes, own } = oneShot()
  const isCreature = (part) => own.creatures.some(({ name }) => name === part.name)
  return [
    ...scenes.map(({ name, text, notes, cast }) => ({
      kind: 'scene',
      name,
      text,
      notes,
      cast: cast.filter(isCreature),
    })),
    ...own.creatures.map((card) => ({ kind: 'creature', ...card })),
    ...own.rites.map((rite) => ({ kind: 'rite', ...rite })),
  ]
}
