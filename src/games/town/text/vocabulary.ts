import { asWord, type Vocabulary } from '../../../screens/lists/list.ts'
import type { ThingKind } from '../rules/town.ts'

// A list in any language reads in on any phone, so these words are kept together.

const en = {
  name: 'Name',
  kind: 'Kind',
  known: 'Known to players',
  holds: 'Creep held',
  given: 'Creep given',
  spent: 'Creep spent',
  ties: 'Ties',
  mark: 'Mark',
  alias: 'Really',
  note: 'Note',
}

export const ledgerColumns: Record<'en' | 'fr' | 'es', typeof en> = {
  en,
  fr: {
    name: 'Nom',
    kind: 'Type',
    known: 'Connu des joueurs',
    holds: 'Frissons portés',
    given: 'Frissons donnés',
    spent: 'Frissons dépensés',
    ties: 'Liens',
    mark: 'Marque',
    alias: 'En réalité',
    note: 'Note',
  },
  es: {
    name: 'Nombre',
    kind: 'Tipo',
    known: 'Conocido por los jugadores',
    holds: 'Escalofríos guardados',
    given: 'Escalofríos dados',
    spent: 'Escalofríos gastados',
    ties: 'Lazos',
    mark: 'Marca',
    alias: 'En realidad',
    note: 'Nota',
  },
}

const words = (...languages: string[]): string[] => languages.flatMap((spaced) => spaced.split(', '))

export const vocabulary: Vocabulary<ThingKind> = {
  kinds: {
    person: words(
      'person, people, persons, npc, npcs, character, characters, townsfolk',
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
  columns: {
    name: words(
      'name, names, npc name, full name',
      'nom, noms, nom du pnj, nom complet',
      'nombre, nombres, nombre del pnj, nombre completo',
    ),
    kind: words('kind, type, category', 'categorie', 'tipo, categoria'),
    note: words(
      'note, notes, description, details, secret, secrets, gm notes, comment, comments',
      'notes du mj, commentaire, commentaires, remarque, remarques',
      'nota, notas, descripcion, detalles, secreto, secretos, notas del dj, comentario, comentarios',
    ),
    // Points move only in play, so those in an exported ledger are not brought back in.
    ignored: Object.values(ledgerColumns).flatMap(({ known, holds, given, spent, ties }) =>
      [known, holds, given, spent, ties].map(asWord),
    ),
  },
  // In a French sheet it is a count.
  doubtful: ['nombre', 'nombres'],
}
