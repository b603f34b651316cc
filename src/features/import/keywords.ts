// What English, French and Spanish lists say about themselves, as `asWord` spells it. A list in any of
// them reads in on any phone, so these words are kept together.

export const words = (...languages: string[]): string[] => languages.flatMap((spaced) => spaced.split(', '))

export const COLUMNS = {
  name: words('name, names, full name', 'nom, noms, nom complet', 'nombre completo'),
  /** Names, where no other column has them: in a French sheet, Nombre is a count. */
  perhapsName: words('who', 'qui', 'nombre, nombres, quien'),
  firstName: words('first name, firstname, first, given name, forename', 'prenom', 'nombre de pila'),
  lastName: words('last name, lastname, last, surname, family name', 'nom de famille', 'apellido, apellidos'),
  kind: words('kind, type, category', 'categorie', 'tipo, categoria'),
  note: words(
    'note, notes, description, details, secret, secrets, gm notes, comment, comments',
    'notes du mj, commentaire, commentaires, remarque, remarques',
    'nota, notas, descripcion, detalles, secreto, secretos, notas del dj, comentario, comentarios',
  ),
}

export const NAME = words('name', 'nom', 'nombre')

/** Before or after `NAME`, these head a column that the players must not take names from. */
export const NOT_THE_NAME = words(
  'real, true, secret, player, file',
  'vrai, veritable, joueur',
  'verdadero, secreto, jugador',
)

/** What is said of a name, and is never one. */
export const FIELDS = words(
  'age, race, species, ancestry, gender, sex, pronouns, class, level, alignment, job, role, occupation, profession',
  'status, faction, home, address, owner, appearance, look, looks, personality, traits, voice, quirk, quirks, quote',
  'goal, goals, motive, motivation, motivations, wants, likes, dislikes, fears, knows, flaw, flaws, bond, bonds',
  'background, backstory, history, relationships, stats, hp, ac, tags, alias, aliases, real name, id, what, where',
  'metier, apparence, personnalite, histoire, objectif, relations, statut, voix',
  'edad, raza, oficio, ocupacion, rol, papel, apariencia, aspecto, personalidad, historia, objetivo, relaciones, estado',
)

/** Words for these kinds of premise are also used for a part of someone's page. */
export const WEAK_LABELS = words(
  'background, backstory, history, overview, summary, introduction, setting, plot, the truth, truth',
  'contexte, histoire, resume, intrigue, la verite',
  'trasfondo, contexto, historia, resumen, introduccion, trama, la verdad',
)

/** What every game can prepare. */
export const PREP = {
  scene: words('scene, scenes', 'les scenes', 'escena, escenas, las escenas'),
  clue: words('clue, clues, the clues', 'indice, indices, les indices', 'pista, pistas, las pistas'),
  handout: words(
    'handout, handouts, player handouts, documents',
    'document, aide de jeu, aides de jeu',
    'documento, documentos, ayuda de juego, ayudas de juego',
  ),
  premise: [
    ...words(
      'premise, the premise, campaign premise, pitch, the pitch, synopsis, campaign page, what is going on, what s going on, what is really going on, what s really going on',
      'premisse, premisses, la premisse, le pitch, postulat, point de depart, page de campagne, ce qui se passe',
      'premisa, la premisa, sinopsis, planteamiento, punto de partida, pagina de campana, lo que pasa, que esta pasando',
    ),
    ...WEAK_LABELS,
  ],
}

export const SESSIONS = words(
  'session, act, chapter, episode',
  'seance, acte, chapitre',
  'sesion, acto, capitulo, episodio',
)

/** From 1. */
export const NUMBERS = [
  words('i, one, first', 'un, premier, premiere', 'uno, primer, primera'),
  words('ii, two, second', 'deux, deuxieme, seconde', 'dos, segundo, segunda'),
  words('iii, three, third', 'trois, troisieme', 'tres, tercer, tercera'),
  words('iv, four, fourth', 'quatre, quatrieme', 'cuatro, cuarto, cuarta'),
  words('v, five, fifth', 'cinq, cinquieme', 'cinco, quinto, quinta'),
  words('vi, six, sixth', 'sixieme', 'seis, sexto, sexta'),
  words('vii, seven, seventh', 'sept, septieme', 'siete, septimo, septima'),
  words('viii, eight, eighth', 'huit, huitieme', 'ocho, octavo, octava'),
  words('ix, nine, ninth', 'neuf, neuvieme', 'nueve, noveno, novena'),
  words('x, ten, tenth', 'dix, dixieme', 'diez, decimo, decima'),
]

/** Labels and columns that say which part of a piece of prep follows. */
export const PREP_FIELDS = {
  session: SESSIONS,
  aloud: words(
    'read aloud, read out, read, boxed text, text, what they see',
    'a lire, lire, a lire a voix haute, lire a voix haute, texte, texte a lire',
    'leer, leer en voz alta, para leer, texto, lectura',
  ),
  place: words(
    'place, location, where, lair, haunts, found at, found in, on, source',
    'lieu, ou, repaire, antre, hante',
    'lugar, ubicacion, donde, guarida, fuente',
  ),
  cast: words(
    'cast, npc, npcs, people, characters, who, present, with',
    'pnj, pnjs, personnages, presents, avec, qui',
    'reparto, personajes, presentes, con, quien',
  ),
  clue: PREP.clue,
  effect: words('effect', 'effet', 'efecto'),
  notes: [...COLUMNS.note, ...words('gm, gm only', 'mj', 'dj')],
}
export type PrepField = keyof typeof PREP_FIELDS

/** Headings over something other than names. */
export const DIGRESSIONS = words(
  'rumours, rumors, hooks, plot hooks, plot, clues, quests, events, timeline, summary, overview, introduction',
  'contents, table of contents, session notes, todo, to do, ideas, references, see also',
  'rumeurs, intrigue, intrigues, indices, quetes, evenements, chronologie, resume, sommaire',
  'rumores, trama, pistas, misiones, eventos, cronologia, resumen',
)

/** Headings over names of no one kind. */
export const TITLES = words(
  'list, campaign, our town, my town, the town',
  'liste, campagne',
  'lista, campana',
)

/** The row at the foot of a sheet. */
export const TOTALS = words('total, totals, grand total', 'totaux', 'totales')

export const ARTICLES = words('the, a, an', 'le, la, les, l, un, une', 'el, los, las, una')

/** What an article becomes after “à”, “de” or “a”. */
export const CONTRACTIONS = new Map([
  ['le', words('au, du')],
  ['les', words('aux, des')],
  ['el', words('al, del')],
])

/** Words in a person's name that do not pick them out. */
export const EPITHETS = words(
  'old, young, little, big, miss, man, woman, boy, girl, father, mother, sister, brother, aunt, uncle',
  'vieux, vieille, petit, petite, grand, grande, monsieur, madame, pere, mere, tante, oncle',
  'viejo, vieja, don, dona, senor, senora, padre, madre, tio, tia',
)

export const POSSESSIVES = words('his, her, their, its', 'son, sa, ses', 'su, sus')

/** The small words inside a name: Ivy of the Marsh. */
export const JOINERS = [
  ...ARTICLES,
  ...words(
    'of, and, in, on, at, by, to, from, with, for, near, under, over, behind, beyond, upon, van, von, der, den',
    'de, du, des, d, au, aux, et, en, sur, sous, dans, pres, derriere',
    'del, al, y, con, bajo, sobre, tras, junto, da, di, bin, ibn',
  ),
]

/** After a name, these begin what is said of it. */
export const OPENERS = words(
  'is, was, are, were, has, had, will, who, whose, which, that, but, aka, alias, secretly, really, actually',
  'knows, killed, murdered, hid, hides, stole, leads, runs, owns, wants, loves, hates, keeps, lives, works, worships',
  'est, etait, sont, qui, dont, mais, secretement, cache, dirige, tient, sait, veut',
  'es, era, fue, esta, que, quien, pero, secretamente, esconde, oculta, lleva, sabe, quiere, tiene, mato',
)

/** A line that begins with one of these is about the name before it. */
export const PRONOUNS = words(
  'he, she, they, it, we, you, his, her, their, its, this, these, there, here',
  'il, elle, ils, elles, ce, c, voici',
  'ella, ellos, ellas, su, sus, aqui',
)

/** The full stop after these does not end a name. */
export const ABBREVIATIONS = words(
  'mr, mrs, ms, mx, dr, prof, rev, fr, sr, jr, st, mt, ft, no, co, bros, sgt, capt, cpt, lt, col, gen, maj, cpl, pvt',
  'det, insp, supt, dep, hon, gov, sen, adm, cmdr, mme, mlle, me, mgr, pr, ste, sra, srta, dra, dna, sta, sto',
)
