import type { ComponentChildren, ComponentType, VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { allWords, sheetWords } from './language.ts'
import { href } from './route.ts'
import { text } from './text/index.ts'

type Loading<T> = { value: T } | { error: unknown } | undefined

export function Failure({ error }: { error: unknown }): VNode {
  return (
    <div class="empty" role="alert">
      <p>{text.failed}</p>
      <p class="quiet">{String(error)}</p>
      <button type="button" class="button" onClick={() => location.reload()}>
        {text.tryAgain}
      </button>
      <a class="button plain" href={href('tables')}>
        {text.toTables}
      </a>
    </div>
  )
}

/** Shows its children once `load` gives a value. It loads once: give it a key to load again. */
export function Await<T>({
  load,
  children,
}: {
  load: () => Promise<T>
  children: (value: T) => ComponentChildren
}): ComponentChildren {
  const [loading, setLoading] = useState<Loading<T>>(undefined)
  useLayoutEffect(() => {
    Promise.all([load(), sheetWords]).then(
      ([value]) => setLoading({ value }),
      (error: unknown) => setLoading({ error }),
    )
  }, [])
  return loading && ('value' in loading ? children(loading.value) : <Failure error={loading.error} />)
}

const FIRST_SCREEN_MS = 400
// A start that fails must still reach the service worker, which can bring a version that works.
const NO_SCREEN_MS = 3000

let settle: () => void
/** The first screen gets the phone to itself. */
export const afterFirstScreen = new Promise<void>((done) => {
  settle = done
  setTimeout(done, NO_SCREEN_MS)
})

export const screenShown = (): void => void setTimeout(settle, FIRST_SCREEN_MS)

let held: () => Promise<unknown>

/** What the start leaves undone. The first lazy component that needs it sets it going. */
export function holdScreensFor(job: typeof held): void {
  held = job
}

/** A component whose code is fetched when it is first shown. A sheet's own need only what the sheet does. */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
  sheetsOwn?: true,
): ComponentType<P> {
  let Loaded: ComponentType<P> | undefined
  const remember = async (): Promise<ComponentType<P>> => {
    const Component = await load()
    await Promise.all([allWords(), sheetsOwn || held()])
    Loaded = Component
    return Loaded
  }
  return (props) => {
    const [Ready] = useState(() => Loaded)
    return Ready ? (
      <Ready {...props} />
    ) : (
      <Await load={remember}>{(Component) => <Component {...props} />}</Await>
    )
  }
}
