/** All that the host prints as it starts. */
export async function printedBy(child) {
  let printed = ''
  for await (const part of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += part
    if (printed.includes('Ctrl+C')) return printed
  }
  throw new Error(`The host ended as it started, after printing: ${printed}`)
}
