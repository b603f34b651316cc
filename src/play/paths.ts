import { href } from '#ui/route.ts'

export const tableHref = (table: string, ...path: string[]): string =>
  href('t', table, ...path.filter(Boolean))
