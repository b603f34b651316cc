import * as prng from 'lib0/prng'

export function seeded(seed) {
  const generator = prng.create(Math.imul(seed + 1, 0x9e3779b1))
  const int = (low, high) => prng.int32(generator, low, high)
  return {
    int,
    chance: (odds) => prng.real53(generator) < odds,
    pick: (options) => options[int(0, options.length - 1)],
    dice: (sides) => int(1, sides),
  }
}

/** Ids settle ties in the journal's order, so a run can only be replayed if they are seeded too. */
export async function withSeededIds(random, job) {
  crypto.getRandomValues = (bytes) => {
    for (let i = 0; i < bytes.length; i++) bytes[i] = random.int(0, 255)
    return bytes
  }
  try {
    return await job()
  } finally {
    delete crypto.getRandomValues
  }
}
