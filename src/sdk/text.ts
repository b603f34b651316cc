// Merging text. Its library is large, so import this only from a lazy screen.

export { withBoth } from '#play/bindText.ts'
