/** A whole number as people type it: `1500`, `1,500`, `1.500` or `1 500`. `1.5` is not one. */
export function wholeNumber(typed: string): number | undefined {
  const digits = typed.normalize('NFKC').trim()
  return /^\+?(\d+|[1-9]\d{0,2}([,.' ]\d{3})+)$/.test(digits) ? Number(digits.replace(/\D/g, '')) : undefined
}

/** The same, or one with a minus sign before it. */
export function signedNumber(typed: string): number | undefined {
  const [, minus, rest = ''] = typed.normalize('NFKC').match(/^\s*([-−–]?)(.*)$/s) ?? []
  const size = wholeNumber(rest)
  return size && minus ? -size : size
}
