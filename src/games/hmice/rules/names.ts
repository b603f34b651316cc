import { nameKey, sameName, wordsOf } from '#sdk/rules.ts'

// Decides whether two names mean the same thing, at a table that may mix English, French and Spanish.
// The one-shot's things are stored by name, so a name that was ever stored must stay in its row below.

/** The columns of each row. Any other language reads the English. */
const LANGUAGES = ['en', 'fr', 'es']
export type Spellings = [en: string, fr: string, es: string]

/** What the ready-made mice know and carry. */
export const PREGEN_THINGS = {
  oakendale: ['Oakendale', 'Oakendale', 'Oakendale'],
  hedgerows: ['Hedgerows', 'Haies', 'Setos'],
  meadow: ['Wild meadow', 'Prairie sauvage', 'Prado silvestre'],
  brook: ['The brook', 'Le ruisseau', 'El arroyo'],
  shrew: ['Shrew', 'Musaraigne', 'Musaraña'],
  scorpion: ['Scorpion', 'Scorpion', 'Escorpión'],
  needle: ['Needle sword', 'Épée-aiguille', 'Espada de aguja'],
  bow: ['Thorn bow', 'Arc d’épine', 'Arco de espino'],
  staff: ['Reed staff', 'Bâton de roseau', 'Bastón de junco'],
  pin: ['Pin dagger', 'Dague-épingle', 'Daga de alfiler'],
  sling: ['Sling', 'Fronde', 'Honda'],
  mallet: ['Mallet', 'Maillet', 'Mazo'],
} satisfies Record<string, Spellings>

export const CREATURES = {
  scorpions: ['Scorpions', 'Scorpions', 'Escorpiones'],
  shrews: ['Shrews', 'Musaraignes', 'Musarañas'],
  workers: ['Workers', 'Ouvriers', 'Obreros'],
  runner: ['The runner', 'Messager', 'Mensajero'],
  barricades: ['Barricades', 'Barricades', 'Barricadas'],
  cultists: ['Shrew cultists', 'Musaraignes du culte', 'Musarañas del culto'],
  priestess: ['The priestess', 'Prêtresse', 'Sacerdotisa'],
  snake: ['The snake god', 'Dieu serpent', 'Dios serpiente'],
  pumpkin: ['The pumpkin', 'La citrouille', 'La calabaza'],
} satisfies Record<string, Spellings>

export const PLACES = {
  oakendale: PREGEN_THINGS.oakendale,
  brook: PREGEN_THINGS.brook,
  vines: ['The vines', 'Les grandes feuilles', 'Las matas'],
  camp: ['The camp', 'Le camp', 'El campamento'],
  lid: ['The lid', 'Le couvercle', 'La tapa'],
  eyes: ['The eyes', 'Les yeux', 'Los ojos'],
  door: ['The door', 'La porte', 'La puerta'],
  grass: ['The tall grass', 'Les hautes herbes', 'La hierba alta'],
  elm: ['The dead elm', 'L’orme mort', 'El olmo muerto'],
} satisfies Record<string, Spellings>

export const HANDOUTS = {
  notice: ['Guards wanted', 'On cherche des gardes', 'Se buscan guardias'],
  skin: ['The writing on the skin', 'La mue écrite', 'La muda escrita'],
} satisfies Record<string, Spellings>

/** The scenes, and the rite. */
export const TITLES = {
  road: ['The road from Oakendale', 'La route d’Oakendale', 'El camino de Oakendale'],
  patch: ['The pumpkin patch', 'Le champ de citrouilles', 'El campo de calabazas'],
  carving: ['Carving', 'La découpe', 'La talla'],
  runner: ['A runner in the night', 'Un messager dans la nuit', 'Un mensajero en la noche'],
  ring: ['Eyes in the grass', 'Des yeux dans l’herbe', 'Ojos en la hierba'],
  siege: ['The siege', 'Le siège', 'El asedio'],
  hollow: ['The snake god’s hollow', 'L’antre du dieu serpent', 'La guarida del dios serpiente'],
  haul: ['The haul home', 'Le long halage', 'El gran arrastre'],
  home: ['Home to Oakendale', 'Retour à Oakendale', 'De vuelta a Oakendale'],
  rite: ['The Last Supper of Autumn', 'Le Dernier Souper de l’automne', 'La Última Cena del otoño'],
} satisfies Record<string, Spellings>

const ROWS = new Map(
  [PREGEN_THINGS, CREATURES, PLACES, HANDOUTS, TITLES]
    .flatMap((group): Spellings[] => Object.values(group))
    .flatMap((row) => row.map((name) => [nameKey(name), row])),
)

/** A one-shot name in every language. Empty for a name that the table made up. */
export const spellingsOf = (name: string): string[] => ROWS.get(nameKey(name)) ?? []

/** Translates a one-shot name. Any other name, or one already in that language, stays as typed. */
export function nameIn(language: string, name: string): string {
  const spelling = spellingsOf(name)[Math.max(0, LANGUAGES.indexOf(language))] ?? name
  return sameName(spelling, name) ? name : spelling
}

/** A sheet keeps these names in English, which every release reads. */
export const storedName = (typed: string): string => nameIn('en', typed)

const ARTICLES = new Set('the a an le la les l un une des el los las una'.split(' '))

/** A singular's ending, and the plural's. */
const PLURALS: [one: RegExp, many: string][] = [
  [/$/, 's'],
  [/(?<=[dhijlnorsuxyz])$/, 'es'],
  [/y$/, 'ies'],
  [/fe?$/, 'ves'],
  [/ouse$/, 'ice'],
  [/man$/, 'men'],
  [/oo(?=se$|th?$)/, 'ee'],
  [/(?<=u)$/, 'x'],
  [/ai?l$/, 'aux'],
  [/z$/, 'ces'],
]

const isPluralOf = (word: string, singular: string): boolean =>
  PLURALS.some(([one, many]) => singular.replace(one, many) === word)

const sameWord = (one: string, other: string): boolean =>
  one === other || isPluralOf(one, other) || isPluralOf(other, one)

/** A name's words without a first article, in each language that has the name. */
const phrasesOf = (name: string): string[][] =>
  [name, ...spellingsOf(name)]
    .map((spelling) => wordsOf(spelling).filter((word, nth) => nth > 0 || !ARTICLES.has(word)))
    .filter((words) => words.length > 0)

const contains = (whole: string[], part: string[]): boolean =>
  whole.some((_, start) => part.every((word, nth) => sameWord(word, whole[start + nth] ?? ' ')))

const compared =
  (alike: (one: string[], other: string[]) => boolean) =>
  (one: string, other: string): boolean =>
    sameName(one, other) ||
    phrasesOf(one).some((words) => phrasesOf(other).some((them) => alike(words, them)))

/** "Shrew" is "The shrews" and "Musaraignes". */
export const isSameThing = compared((one, other) => one.length === other.length && contains(one, other))

/** Whether one name contains the other as whole words: "Rat" matches "Giant rats", but not "Pirates". */
export const touches = compared((one, other) => contains(one, other) || contains(other, one))
