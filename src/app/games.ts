/** Folders under `games/`. The first is the main game. */
export const GAMES = ['town', 'hmice']
