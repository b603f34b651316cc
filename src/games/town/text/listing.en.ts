export const en = {
  name: 'Creepy Town',
  about: 'Young people in a town that something has touched. What unsettles them feeds it.',
  readyMade: { label: 'Try a practice table', name: 'Harrow Falls', practice: true },
}
