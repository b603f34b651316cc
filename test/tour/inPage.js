// Runs in every page of the tour before the app does.

// Every walk meets the same dice: a d6 shows 4, and a d20 shows 13.
Math.random = () => window.loadedDice.shift() ?? 0.6

const QUIET_MS = 60
let changedAt = 0
new MutationObserver(() => (changedAt = performance.now())).observe(document, {
  childList: true,
  subtree: true,
})

const front = () => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body

/** Where a control is, as a selector with no word in it. */
function placeOf(element) {
  if (element.matches('dialog, main, body > *'))
    return element.localName + [...element.classList].map((name) => `.${name}`).join('')
  const nth = [...element.parentElement.children].indexOf(element) + 1
  return `${placeOf(element.parentElement)} > ${element.localName}:nth-child(${nth})`
}

function use(control, words) {
  const place = placeOf(control)
  if (words === undefined) control.click()
  else Object.assign(control, { value: words }).dispatchEvent(new Event('input', { bubbles: true }))
  return place
}

async function settled() {
  do await new Promise((done) => setTimeout(done, QUIET_MS))
  while (performance.now() - changedAt < QUIET_MS || !document.querySelector('main'))
  await document.fonts.ready
}

// Longer than any word of ours, so it is a code or an address and may break anywhere.
const LONGEST_WORD = 24
// These shorten what a player wrote, which is whole one tap away.
const SHORTENED = '.clip, .brief, .tiles .name, .whose a'

function* wordsOutOfPlace(node) {
  const range = new Range()
  // A name in the web has a narrow place, and is hyphenated by a browser that has the dictionary.
  const hyphenated = node.parentElement.matches('.graph .name')
  const text = { left: Infinity, right: -Infinity, bottom: -Infinity }
  for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}’]+/gu)) {
    range.setStart(node, index)
    range.setEnd(node, index + word.length)
    const parts = [...range.getClientRects()]
    // A drop cap stands apart from the rest of its word.
    const [first, ...rest] = parts.slice(index === 0 && node.parentElement.matches('.broadsheet p') ? 1 : 0)
    if (word.length <= LONGEST_WORD && !hyphenated && rest.some(({ top }) => top > first.top + 2))
      yield `“${word}” is broken`
    for (const { left, right, bottom } of parts) {
      text.left = Math.min(text.left, left)
      text.right = Math.max(text.right, right)
      text.bottom = Math.max(text.bottom, bottom)
    }
  }
  const says = `“${node.data.trim().slice(0, 30)}”`
  let scrolls = false
  for (let box = node.parentElement; box; box = box.parentElement) {
    const { display, overflowX, overflowY } = getComputedStyle(box)
    if (display === 'inline' || display === 'contents') continue
    const { left, right, bottom, width } = box.getBoundingClientRect()
    if (box.matches(SHORTENED))
      return width < Math.min(text.right - text.left - 1, 40) && (yield `${says} has no room`)
    if (overflowX === 'auto' && !box.matches('.content, dialog')) return
    if (text.left < left - 2 || text.right > right + 2) return yield `${says} overflows`
    scrolls ||= overflowY === 'auto'
    if (!scrolls && overflowY === 'hidden' && text.bottom > bottom + 4) return yield `${says} is clipped`
    if (box.matches('dialog')) return
  }
}

/** Words that overflow, are clipped or are broken, and a page that is left no room. */
function misfits() {
  const found = new Set()
  const texts = document.createTreeWalker(front(), NodeFilter.SHOW_TEXT)
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const parent = node.parentElement
    if (!node.data.trim() || parent.closest('.unseen, svg, textarea') || !parent.checkVisibility()) continue
    const where = parent.closest('[class]')?.className.trim()
    for (const fault of wordsOutOfPlace(node)) found.add(`${fault} in .${where}`)
  }
  for (const field of front().querySelectorAll('.unseen + input[placeholder]')) {
    if (getComputedStyle(field.previousElementSibling).display === 'contents') continue
    const { fontSize, fontFamily } = getComputedStyle(field, '::placeholder')
    const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), {
      font: `${fontSize} ${fontFamily}`,
    })
    const room = field.clientWidth - 2 * Number.parseFloat(getComputedStyle(field).paddingLeft)
    if (ruler.measureText(field.placeholder).width > room + 1)
      found.add(`“${field.placeholder}” is clipped in its field`)
  }
  for (const box of [document.documentElement, front(), front().querySelector('.content')])
    if (box && box.scrollWidth > box.clientWidth + 1)
      found.add(`${box.className || box.localName} scrolls sideways`)
  if (front().querySelector('.content')?.clientHeight < 100) found.add('the page has no room')
  return [...found]
}

/** axe does not measure the edge of a field, which is all that shows where it is. */
function faintEdges() {
  const { Color, getContrast } = axe.commons.color
  const colour = (css) => new Color().parseString(css)
  return [...front().querySelectorAll('input[type=text], textarea')].flatMap((field) => {
    const { borderBottomColor } = getComputedStyle(field)
    const { backgroundColor } = getComputedStyle(field.closest('dialog, html'))
    return getContrast(colour(backgroundColor), colour(borderBottomColor)) < 3
      ? 'a field’s edge is faint'
      : []
  })
}

/** What axe finds in each theme. After the first, only colours can differ. */
async function violations(themes) {
  const { dataset } = document.documentElement
  const chosen = dataset.theme
  // axe gives up on text over a gradient, so the glow is put out for it.
  const glows = [document.body, ...document.querySelectorAll('.unease')]
  for (const { style } of glows) style.background = 'none'
  const found = []
  for (const theme of themes) {
    dataset.theme = theme
    const runOnly =
      theme === themes[0] ? ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] : ['color-contrast']
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] })
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`))
    found.push(...[...faults, ...faintEdges()].map((fault) => `${fault} (${theme})`))
  }
  if (document.querySelectorAll('h1').length !== 1) found.push('not one h1')
  for (const { style } of glows) style.background = ''
  dataset.theme = chosen
  return found
}

/** Whatever would move, whether or not it is moving now. */
const moving = () =>
  [...document.querySelectorAll('body *')].flatMap((element) =>
    [null, '::before', '::after'].flatMap((part) => {
      const { animationDuration, transitionDuration } = getComputedStyle(element, part)
      return /[1-9]/.test(animationDuration + transitionDuration) ? `.${element.className} moves` : []
    }),
  )

window.tour = { use, settled, misfits, violations, moving }
