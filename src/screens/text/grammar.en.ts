export const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)
export const count = (n: number, one: string, many: string): string => `${n} ${n === 1 ? one : many}`
export const list = (names: string[]): string => new Intl.ListFormat('en').format(names)
export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`)
