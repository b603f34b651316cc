import { type Signal, useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { frameLoop, QRCamera, QRCanvas } from 'qr/dom.js'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import { t } from '#i18n/index.ts'

export type Camera = MediaStream | 'asking' | 'refused' | 'missing' | 'off'

const openCamera = async (): Promise<MediaStream> =>
  navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: 1280, height: 720 } })

function stop(camera: Camera): void {
  if (camera instanceof MediaStream) for (const track of camera.getTracks()) track.stop()
}

/** The rear camera, for as long as the screen is up. */
export function useCamera(wanted = true): Signal<Camera> {
  const camera = useSignal<Camera>(wanted ? 'asking' : 'off')

  useLayoutEffect(() => {
    if (!wanted) return undefined
    const leaving = new AbortController()
    const queue = new SerialQueue()
    async function open(): Promise<void> {
      stop(camera.peek())
      if (leaving.signal.aborted) return
      const result = await openCamera().catch(
        (error: unknown): Camera =>
          error instanceof DOMException && error.name === 'NotAllowedError' ? 'refused' : 'missing',
      )
      if (leaving.signal.aborted) stop(result)
      else camera.value = result
    }
    // After a page was hidden, its camera may have ended, or on iOS be live and give only black frames.
    const reopen = (): unknown => !document.hidden && camera.peek() instanceof MediaStream && queue.run(open)
    document.addEventListener('visibilitychange', reopen, leaving)
    queue.run(open)
    return () => {
      leaving.abort()
      stop(camera.peek())
    }
  }, [camera])

  return camera
}

/** Reports the code in each frame that has one. */
function Viewfinder({ stream, onCode }: { stream: MediaStream; onCode: (code: string) => void }): VNode {
  const video = useRef<HTMLVideoElement>(null)
  const report = useRef(onCode)
  report.current = onCode

  useLayoutEffect(() => {
    const player = video.current as HTMLVideoElement
    const camera = new QRCamera(player, stream)
    const canvas = new QRCanvas({}, { cropToSquare: false })
    return frameLoop(async () => {
      const code = await camera.readFrame(canvas, true)
      if (typeof code === 'string') report.current(code)
    }, player)
  }, [stream])

  return <video ref={video} class="viewfinder" muted playsInline aria-label={t('pair-viewfinder')} />
}

/** Keeps the picture's place while the camera starts, so that nothing moves under a thumb. */
export function Scanner({
  camera,
  onCode,
}: {
  camera: Camera
  onCode: (code: string) => void
}): VNode | null {
  if (camera instanceof MediaStream) return <Viewfinder stream={camera} onCode={onCode} />
  return camera === 'asking' ? <div class="viewfinder" /> : null
}
