export const en = {
  suggest: 'Make one up',
  another: 'Another detail',
  keep: 'Keep it in my sealed note',
  noneLeft: 'Every name on the list is taken.',
}
