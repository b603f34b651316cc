import fc from 'fast-check'

// A failure replays. Set SEED to search elsewhere.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) })

export { fc }
