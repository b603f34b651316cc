/** Text as a search compares it: without case or accents. */
export const plain = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim()

export const matches = (text: string, query: string): boolean => !query || plain(text).includes(plain(query))
