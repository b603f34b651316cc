import { type Signal, useSignal } from '@preact/signals'
import { useLayoutEffect } from 'preact/hooks'

export type Camera = MediaStream | 'asking' | 'refused' | 'missing'

const openCamera = async (): Promise<MediaStream> =>
  navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: 1280, height: 720 } })

const trackOf = (camera: Camera): MediaStreamTrack | undefined =>
  camera instanceof MediaStream ? camera.getTracks()[0] : undefined

/** The rear camera, for as long as the screen is up. */
export function useCamera(): Signal<Camera> {
  const camera = useSignal<Camera>('asking')

  useLayoutEffect(() => {
    const leaving = new AbortController()
    async function open(): Promise<void> {
      const result = await openCamera().catch(
        (error: unknown): Camera =>
          error instanceof DOMException && error.name === 'NotAllowedError' ? 'refused' : 'missing',
      )
      if (leaving.signal.aborted) trackOf(result)?.stop()
      else camera.value = result
    }
    // A phone may take the camera away from a page that is out of sight.
    const reopen = (): unknown => !document.hidden && trackOf(camera.peek())?.readyState === 'ended' && open()
    document.addEventListener('visibilitychange', reopen, leaving)
    open()
    return () => {
      leaving.abort()
      trackOf(camera.peek())?.stop()
    }
  }, [camera])

  return camera
}
