// Runs in the page. Plays mornings as fast as they are saved, and reports each that the app shows as saved.

// The app tidies after three quiet seconds. Here it takes far less, so that kills land in that too.
const setTimeoutAsAsked = window.setTimeout
window.setTimeout = (job, delay, ...rest) => setTimeoutAsAsked(job, delay === 3000 ? 5 : delay, ...rest)

const transaction = IDBDatabase.prototype.transaction
IDBDatabase.prototype.transaction = function (...how) {
  const begun = transaction.apply(this, how)
  begun.addEventListener('complete', () => begun.compacts && console.info('compacted'))
  return begun
}
const drop = IDBObjectStore.prototype.delete
IDBObjectStore.prototype.delete = function (key) {
  if (!this.transaction.compacts) console.info('compacting')
  this.transaction.compacts = true
  return drop.call(this, key)
}

window.dayShown = () => Number(document.querySelector('.bar').textContent.match(/Day (\d+) ·/)[1])

window.playMornings = async () => {
  const pause = (delay) => new Promise((done) => setTimeoutAsAsked(done, delay))
  const isSaved = () => document.querySelector('.mark').textContent === 'Saved'
  for (let day = window.dayShown() + 1; ; day++) {
    console.info(`tapped ${day}`)
    ;[...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Morning').click()
    while (window.dayShown() < day || !isSaved()) await pause(0)
    console.info(`saved ${day}`)
    if (Math.random() < 0.2) await pause(10)
  }
}
