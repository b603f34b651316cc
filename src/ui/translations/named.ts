import type { Translations } from '../catalogue.ts'

export const named = (files: Record<string, object>): Translations =>
  Object.fromEntries(
    Object.entries(files).map(([path, words]) => [
      path.replace(/^.*\/(\w+)\/text(\/\w+)?[./]\w\w\.ts$/, '$1$2'),
      words,
    ]),
  )
