import { afterEach, expect, test } from 'vitest'
import { t } from '#games/town/messages.ts'
import { speak } from '../../support/messages.ts'

afterEach(() => speak('en'))

function gift(language, thing) {
  speak(language)
  return t('event-give', { who: 'Maya', thing })
}

test('a thing’s own article joins the sentence, but a surname’s does not', () => {
  expect(['Le vieux moulin', 'Les bois', 'L’école', 'Le Goff'].map((thing) => gift('fr', thing))).toEqual([
    'Maya a donné un frisson au vieux moulin.',
    'Maya a donné un frisson aux bois.',
    'Maya a donné un frisson à l’école.',
    'Maya a donné un frisson à Le Goff.',
  ])
  expect(['El viejo molino', 'La radio', 'El Paso'].map((thing) => gift('es', thing))).toEqual([
    'Maya dio un escalofrío al viejo molino.',
    'Maya dio un escalofrío a la radio.',
    'Maya dio un escalofrío a El Paso.',
  ])
})
