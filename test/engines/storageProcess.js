// Plays in the page by itself, and tells the test's server how it went.
async function play() {
  const { thumb } = window
  if (sessionStorage.played)
    return `${await thumb.read('.ledger .figure b')} creep, ${(await thumb.read('header')).match(/Day \d/)}`
  await thumb.tap('Start a table', 'Start as GM', 'New thing')
  await thumb.type('Its name', 'The mill')
  await thumb.tap('Place', 'Add to the scene', 'Place a creep on The mill')
  await thumb.installed()
  await thumb.saved()

  // The request dies with the process that carries it.
  await fetch('/lose').catch(() => undefined)
  await new Promise((done) => setTimeout(done, 2000))
  sessionStorage.ownDatabase = await new Promise((done) =>
    Object.assign(indexedDB.open('probe'), { onsuccess: () => done('opens'), onerror: () => done('fails') }),
  )
  await thumb.tap('Morning')
  await thumb.sees('Day 2')
  await thumb.saved()
  sessionStorage.played = true
  location.reload()
  return new Promise(() => undefined)
}

addEventListener('load', async () => {
  const kept = await play().catch(String)
  fetch(`/result?${new URLSearchParams({ kept, ownDatabase: sessionStorage.ownDatabase })}`)
})
