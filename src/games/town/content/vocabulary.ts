import { PREP, type Vocabulary, words } from '#sdk/lists.ts'
import { THING_KINDS } from '../rules/things.ts'
import { isCreatureBy } from './threatWords.ts'

export const LIST_KINDS = [
  ...THING_KINDS,
  'creature',
  'event',
  'ritual',
  'scene',
  'clue',
  'handout',
  'premise',
] as const
export type ListKind = (typeof LIST_KINDS)[number]

/** Lists in any language can be read on any phone, so these words are here and not among the messages. */
export const vocabulary: Vocabulary<ListKind> = {
  kinds: {
    person: words(
      'person, people, persons, npc, npcs, character, characters, townsfolk, villagers, residents, cast',
      'personne, personnes, les personnes, personnage, personnages, les personnages, pnj, pnjs, les pnj, gens, habitant, habitants',
      'persona, personas, las personas, personaje, personajes, los personajes, gente, habitante, habitantes',
    ),
    place: words(
      'place, places, location, locations, site, sites, building, buildings',
      'lieu, lieux, les lieux, endroit, endroits, batiment, batiments',
      'lugar, lugares, los lugares, sitio, sitios, ubicacion, ubicaciones, localizacion, localizaciones, edificio, edificios',
    ),
    item: words(
      'item, items, object, objects, thing, things, prop, props',
      'objet, objets, les objets, chose, choses, accessoire, accessoires',
      'objeto, objetos, los objetos, cosa, cosas',
    ),
  },
  prep: {
    ...PREP,
    creature: words(
      'monster, monsters, the monster, the monsters, creature, creatures, bestiary, horrors, foes',
      'monstre, monstres, le monstre, les monstres, les creatures, bestiaire',
      'monstruo, monstruos, el monstruo, los monstruos, criatura, criaturas, las criaturas, bestiario',
    ),
    event: words(
      'event, events, creepy event, creepy events, hauntings, omens',
      'evenement, evenements, les evenements, phenomene, phenomenes',
      'suceso, sucesos, los sucesos, evento, eventos, fenomeno, fenomenos',
    ),
    ritual: words(
      'ritual, rituals, rite, rites',
      'rituel, rituels, les rituels',
      'rituales, los rituales, rito, ritos',
    ),
  },
  kindFrom: (note) => (isCreatureBy(note) ? 'creature' : undefined),
  examples: {
    creature: words(
      'ghost, beast, demon, undead, spirit, horror, aberration',
      'fantome, bete, esprit, mort vivant',
      'fantasma, bestia, demonio, espiritu, no muerto',
    ),
    handout: words('letter, clipping', 'lettre, coupure', 'carta, recorte'),
    person: words(
      'human, man, woman, child, elf, dwarf, halfling, gnome, orc, humanoid, villager, villain, ally, enemy, suspect',
      'humain, humaine, homme, femme, enfant, elfe, nain, villageois',
      'humano, humana, hombre, mujer, nino, nina, elfo, enano, aldeano',
    ),
    place: words(
      'tavern, inn, pub, bar, shop, store, house, church, temple, school, farm, village, town, city, forest, ruin, dungeon, landmark',
      'taverne, auberge, boutique, maison, eglise, ecole, ferme, ville, foret, ruine',
      'taberna, posada, tienda, casa, iglesia, templo, escuela, granja, pueblo, ciudad, bosque, ruina',
    ),
    item: words(
      'weapon, book, tool, key, artifact, artefact, relic, treasure, potion',
      'arme, livre, outil, cle, relique, tresor',
      'arma, libro, herramienta, llave, reliquia, tesoro',
    ),
  },
  // Points move only in play, so these columns of an exported ledger are not imported.
  ignored: words(
    'known to players, creep held, creep given, creep spent, ties',
    'connu des joueurs, frissons portes, frissons donnes, frissons depenses, liens',
    'conocido por los jugadores, escalofrios guardados, escalofrios dados, escalofrios gastados, lazos',
  ),
}

/** In a handout's name, these make it a clipping and not a letter. */
export const CLIPPINGS = words(
  'clipping, cutting, article, newspaper, gazette, obituary, poster',
  'coupure, journal, affiche',
  'recorte, articulo, periodico, esquela, cartel',
)
