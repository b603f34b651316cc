/** One named part of a test whose parts build on each other. A failure says which part it was in. */
export async function step(name, play) {
  try {
    await play()
  } catch (error) {
    error.message = `In the step “${name}”: ${error.message}`
    throw error
  }
}
