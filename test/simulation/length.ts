export const FULL = Boolean(process.env.PORCHLIGHT_FULL)

/** As many seeds as `npm test` has time for, or as `npm run test:full` has. */
export const seeds = (short, full) => Array.from({ length: FULL ? full : short }, (_, seed) => seed)
