import { sameName } from '../../../rules/input.ts'

// The one-shot's things are stored by name, like those that a table makes up. Phones in different
// languages know them for the same by these rows. A name that was ever stored must stay in its row.

const TONGUES = ['en', 'fr', 'es'] as const
export type Tongue = (typeof TONGUES)[number]
export type Spellings = [en: string, fr: string, es: string]

/** What the ready-made mice know and carry. */
export const OUTFIT = {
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
  home: ['Home to Oakendale', 'Retour à Oakendale', 'De vuelta a Oakendale'],
  rite: ['The Last Supper of Autumn', 'Le Dernier Souper de l’automne', 'La Última Cena del otoño'],
} satisfies Record<string, Spellings>

const ROWS = new Map(
  [OUTFIT, CREATURES, TITLES]
    .flatMap((group): Spellings[] => Object.values(group))
    .flatMap((row) => row.map((name) => [name.toLowerCase(), row])),
)

/** None, for a name of a table's own. */
export const spellingsOf = (name: string): string[] => ROWS.get(name.toLowerCase()) ?? []

/** A name that is the table's own, or is in that language already, stays as it was typed. */
export function nameIn(tongue: Tongue, name: string): string {
  const spelt = spellingsOf(name)[TONGUES.indexOf(tongue)] ?? name
  return sameName(spelt, name) ? name : spelt
}

/** A sheet keeps these names in English, which every release reads. */
export const storedName = (typed: string): string => nameIn('en', typed)
