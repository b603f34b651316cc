import { storePicture } from '#core/attachments/pictures.ts'
import { newId } from '#core/journal/action.ts'
import { handoutFact, showHandout } from '#core/rules/story/handouts.ts'
import { changePrep } from '#core/rules/story/prep.ts'
import { noiseJpeg } from '../support/jpegs.ts'

/** A sealed handout with a picture. */
export async function preparePicture(gm, jpeg = noiseJpeg()) {
  const { picture } = await storePicture(gm, jpeg)
  const handout = { id: newId(), name: 'The mill', style: 'picture', text: '', picture, order: 1 }
  await gm.act(() => changePrep(handoutFact(handout)))
  return { ...handout, jpeg }
}

export const show = (gm, handout) => gm.act(() => showHandout(gm.journal, handout, 'phones'))
