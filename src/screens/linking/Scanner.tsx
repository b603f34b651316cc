import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { frameLoop, QRCamera, QRCanvas } from 'qr/dom.js'
import { text } from '../text/links.ts'
import type { Camera } from './useCamera.ts'

/** Reports the code in each frame that has one. */
function Viewfinder({ stream, onCode }: { stream: MediaStream; onCode: (code: string) => void }): VNode {
  const video = useRef<HTMLVideoElement>(null)
  const report = useRef(onCode)
  report.current = onCode

  useLayoutEffect(() => {
    const player = video.current as HTMLVideoElement
    const camera = new QRCamera(player, stream)
    const canvas = new QRCanvas({}, { cropToSquare: false })
    const stop = frameLoop(async () => {
      const code = await camera.readFrame(canvas, true)
      if (typeof code === 'string') report.current(code)
    }, player)
    return stop
  }, [stream])

  return <video ref={video} class="viewfinder" muted playsInline aria-label={text.pair.viewfinder} />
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
