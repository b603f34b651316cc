import type { Labels } from './surveyor.ts'

/** The same labels, for figures whose ids start this way. */
export const under = (prefix: string, labels: Labels): Labels =>
  Object.fromEntries(Object.entries(labels).map(([id, label]) => [prefix + id, label]))

/** For each rule that some deed uses, its title in the rule book. */
export const titlesOf = (book: Record<string, { title: string }>, rules: string[]): Labels =>
  Object.fromEntries(rules.map((rule) => [`rule:${rule}`, book[rule]?.title ?? rule]))
