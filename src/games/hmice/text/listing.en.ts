export const en = {
  name: 'HMice',
  about: 'Light fantasy for small heroes: needle swords, hedge magic, and a very large world.',
  readyMade: { label: 'HMice: Halloween one-shot', name: 'The Wild Pumpkin', practice: false },
}
