type Play = typeof import('../play/index.ts')

let loading: Promise<Play> | undefined

/** A sheet only reads. The rules that a tap on it plays come with the screens that a tap can open. */
export async function tapped(): Promise<Play['rules']> {
  loading ??= import('../play/index.ts')
  return (await loading).rules
}
