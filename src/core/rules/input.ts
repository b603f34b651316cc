// What people type, as any game's rules take it.

export const MAX_NAME_LENGTH = 80
export const MAX_SAID_LENGTH = 280
export const MAX_NOTE_LENGTH = 50_000

export const isAmount = (points: number, most = 99): boolean =>
  Number.isInteger(points) && points >= 1 && points <= most

export const tidyName = (name: string): string => name.trim().replace(/\s+/g, ' ')

/** An optional sentence, left out when blank. */
export const saying = (said: string | undefined): string | undefined => said?.trim() || undefined

/** What keyboards and word processors write in several ways, and the way that every keyboard has. */
const SPELLINGS: [variants: RegExp, plain: string][] = [
  [/[‘’‚‛ʻʼ`´′׳]/g, "'"],
  [/[“”„″״]|«\s*|\s*»/g, '"'],
  [/\p{Dash}+/gu, '-'],
  [/œ/g, 'oe'],
  [/æ/g, 'ae'],
  [/ß/g, 'ss'],
  [/ς/g, 'σ'],
  [/i\u0307/g, 'i'],
  [/[\p{Default_Ignorable_Code_Point}\u0640]/gu, ''],
]

/** Most names have nothing to respell, and a long list compares many. */
const PLAIN = /^[\w .,:'()]*$/

const respelt = (text: string): string =>
  SPELLINGS.reduce((spelt, [variants, plain]) => spelt.replace(variants, plain), text)

/**
 * Equal for two ways to type one name: case, width, apostrophes, dashes and ligatures make no difference.
 * Accents do, as Peña is not Pena, and this key decides what is refused or left out.
 */
export const nameKey = (name: string): string =>
  // NFKC would split a lone ´ into a space and an accent.
  tidyName(
    PLAIN.test(name)
      ? name.toLowerCase()
      : respelt(name.replaceAll('´', "'").normalize('NFKC').toLowerCase()),
  )

export const sameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other)

/** Marks that a hurried typist leaves off. Those of kana, Devanagari or Thai make another letter, and stay. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]/gu
const STRUCK: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', ı: 'i' }

/** `nameKey` without accents, for where a near match costs nothing: a search, or an offer to merge. */
export const searchKey = (text: string): string =>
  nameKey(text)
    .normalize('NFD')
    .replace(ACCENTS, '')
    .replace(/[øłđðħı]/g, (letter) => STRUCK[letter] ?? letter)
    .normalize('NFC')

/** The words of a name, as `searchKey` spells them, without the punctuation between. */
export const wordsOf = (text: string): string[] =>
  searchKey(text).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []

/** Decomposed, so that a Korean syllable or a kana that is half typed already finds its word. */
const searched = (text: string): string => searchKey(text).normalize('NFD').replaceAll('-', ' ')

export const matches = (text: string, query: string): boolean =>
  !query || searched(text).includes(searched(query))
