export const text = {
  name: 'Acorns',
  about: 'Gather acorns.',
  readyMade: { label: 'Try Acorns', name: 'The Oak', practice: false },
}
