/** What the list of tables says under each name. */
export const tableLine =
  (language: string) =>
  (game: string | undefined, role: string, openedAt: number): string =>
    [game, role, new Date(openedAt).toLocaleDateString(language, { dateStyle: 'medium' })]
      .filter(Boolean)
      .join(' · ')
