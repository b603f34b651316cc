/** A number as it is shown, with a true minus sign. */
export const numeral = (n: number): string => `${n}`.replace('-', '−')

export const signed = (n: number): string => (n < 0 ? numeral(n) : `+${n}`)
