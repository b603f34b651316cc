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
