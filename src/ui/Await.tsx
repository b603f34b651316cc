import type { ComponentChildren, ComponentType, VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { loadMessages, t } from '#i18n/index.ts'
import { explain } from './failure/explain.ts'
import { href } from './route.ts'

type Loading<T> = { value: T } | { error: unknown } | undefined

export function Failure({ error }: { error: unknown }): VNode {
  useLayoutEffect(() => console.warn(error), [error])
  return (
    <div class="empty" role="alert">
      <p>{t('ui-failed')}</p>
      <p class="quiet">{explain(error)}</p>
      <button type="button" class="button" onClick={() => location.reload()}>
        {t('ui-tryAgain')}
      </button>
      <a class="button plain" href={href('tables')}>
        {t('ui-toTables')}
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
    load().then(
      (value) => setLoading({ value }),
      (error: unknown) => setLoading({ error }),
    )
  }, [])
  return loading && ('value' in loading ? children(loading.value) : <Failure error={loading.error} />)
}

/** A component that loads when it is first shown, with any messages of its own. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined
  async function loadWhole(): Promise<ComponentType<Props>> {
    const component = await load()
    await loadMessages()
    loaded = component
    return component
  }
  return function Lazy(props: Props): VNode {
    // Decided once, since changing branch would remount the component.
    const [Ready] = useState(() => loaded)
    if (Ready) return <Ready {...props} />
    return <Await load={loadWhole}>{(Loaded) => <Loaded {...props} />}</Await>
  }
}
