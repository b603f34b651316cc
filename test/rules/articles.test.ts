import { expect, test } from 'vitest'
import { deeds as es } from '../../src/games/town/text/deeds.es.ts'
import { deeds as fr } from '../../src/games/town/text/deeds.fr.ts'

const names = { character: (name) => name, thing: (name) => name }
const gift = (deeds, thing) => deeds.give({ who: 'Maya', thing }, names)

test('a thing’s own article joins the sentence, but a surname’s does not', () => {
  expect(['Le vieux moulin', 'Les bois', 'L’école', 'Le Goff'].map((thing) => gift(fr, thing))).toEqual([
    'Maya a donné un frisson au vieux moulin.',
    'Maya a donné un frisson aux bois.',
    'Maya a donné un frisson à l’école.',
    'Maya a donné un frisson à Le Goff.',
  ])
  expect(['El viejo molino', 'La radio', 'El Paso'].map((thing) => gift(es, thing))).toEqual([
    'Maya dio un escalofrío al viejo molino.',
    'Maya dio un escalofrío a la radio.',
    'Maya dio un escalofrío a El Paso.',
  ])
})
