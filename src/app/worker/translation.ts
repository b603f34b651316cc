/** The language of a built catalogue, as `vite.config.ts` names it. English is no translation. */
export function translationIn(file: string): string | undefined {
  const tag = file.match(/([\w-]+)\.ftl-[\w-]+\.js$/)?.[1]
  return tag === 'en' ? undefined : tag
}
