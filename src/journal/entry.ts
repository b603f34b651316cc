// Every release counts this envelope the same way, limits included. Only `deed` has versions.
export const MAX_ENTRY_LENGTH = 400_000
export const MAX_CLOCK = 2 ** 48
const MAX_NAME_LENGTH = 200
const MAX_POINTS = 1e9
const RESERVED_FIELDS = ['__proto__', 'prototype', 'constructor']

type Plain = string | number | boolean | null
export type Fields = Record<string, Plain | Plain[]>
export type Move = [from: string, to: string, points: number]
export type Fact = [type: string, id: string, fields: Fields]

export interface Entry {
  id: string
  by: string
  at: number
  key?: string
  undoes?: string[]
  moves?: Move[]
  facts?: Fact[]
  deed?: unknown
}

// No schema library here: every start, tap and recount runs these checks, on up to a whole campaign.
type Check = (value: unknown) => boolean

const isName: Check = (name) => typeof name === 'string' && name !== '' && name.length <= MAX_NAME_LENGTH
const isCount = (count: unknown, most: number): boolean =>
  Number.isInteger(count) && (count as number) >= 1 && (count as number) <= most
const isPlain: Check = (value) => value === null || typeof value !== 'object'
const isListOf = (list: unknown, check: Check): boolean => Array.isArray(list) && list.every(check)

/** Drops the fields whose names mean something to JavaScript. */
function isFields(value: unknown): boolean {
  if (isPlain(value)) return false
  const fields = value as Record<string, unknown>
  return Object.keys(fields).every((name) =>
    RESERVED_FIELDS.includes(name)
      ? delete fields[name]
      : isPlain(fields[name]) || isListOf(fields[name], isPlain),
  )
}

const twoNamesAnd =
  (check: Check): Check =>
  (parts) =>
    Array.isArray(parts) && parts.length === 3 && isName(parts[0]) && isName(parts[1]) && check(parts[2])
const isMove = twoNamesAnd((points) => isCount(points, MAX_POINTS))
const isFact = twoNamesAnd(isFields)

export function parseEntry(text: unknown): Entry | undefined {
  if (typeof text !== 'string' || text.length > MAX_ENTRY_LENGTH) return undefined
  try {
    const { id, by, at, key, undoes, moves, facts, deed }: Entry = JSON.parse(text)
    const valid =
      isName(id) &&
      isName(by) &&
      isCount(at, MAX_CLOCK) &&
      (key === undefined || isName(key)) &&
      (undoes === undefined || isListOf(undoes, isName)) &&
      (moves === undefined || isListOf(moves, isMove)) &&
      (facts === undefined || isListOf(facts, isFact))
    return valid ? { id, by, at, key, undoes, moves, facts, deed } : undefined
  } catch {
    return undefined
  }
}

/** The order that every phone agrees on. No wall clock has a say in it. */
export const inOrder = (a: Entry, b: Entry): number => a.at - b.at || (a.id < b.id ? -1 : a.id > b.id ? 1 : 0)
