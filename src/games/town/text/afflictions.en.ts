import { afflictionFrom } from './wording.ts'

const prompts = {
  mutation: [
    'Your shadow arrives a moment after you do.',
    'Small gills open behind your ears when it rains.',
    'One hand has grown a sixth finger, with too many joints.',
    'Your eyes shine like a fox’s in headlights.',
    'Moss grows in the creases of your skin overnight.',
    'Your teeth fall out and come back, a few more each time.',
    'Your breath fogs on the warmest day.',
    'Something under your ribs turns over when you lie.',
    'Your hair drifts as if you were under water.',
    'Cuts close quickly, and leave letters instead of scars.',
    'Your voice has a second, lower voice beneath it.',
    'Moths settle on you and will not be brushed away.',
  ],
  delusion: [
    'Your house has one more room than it used to.',
    'One of your parents was replaced last winter.',
    'The radio speaks to you between the stations.',
    'You died once already, and everyone is too kind to say.',
    'Mirrors are a little slow, and are doing it on purpose.',
    'Nothing bad can happen while you are counting.',
    'You had a twin, and nobody will admit it.',
    'The roads out of town all bend back in.',
    'Dogs know what you did, though you do not.',
    'Whatever you draw will be here by morning.',
    'It is always the same Tuesday, and only you have noticed.',
    'The thing in the dark is lonely, and means well.',
  ],
}

export const en = {
  prompts,
  afflictionIn: afflictionFrom(prompts),
  afflictions: { mutation: 'Mutation', delusion: 'Delusion' },
  earlierAfflictions: (n: number) => `Show ${n} earlier`,
}
