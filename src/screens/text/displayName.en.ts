export const en = { name: 'the table screen' }
