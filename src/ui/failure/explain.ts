import { TooLarge } from '#core/encoding/limits.ts'
import { StorageError } from '#core/storage/database.ts'
import { t } from '#i18n/index.ts'
import type { Ids } from '#i18n/locales/ids.ts'
import type { Under } from '#i18n/messages.ts'

type Cause = Under<keyof Ids, 'failure'>

class KnownFailure extends Error {
  constructor(
    readonly why: Cause,
    cause: unknown,
  ) {
    super(why, { cause })
  }
}

/** For `catch`, where only the caller knows the cause: many refusals share the name `NotAllowedError`. */
export const failsAs =
  (why: Cause) =>
  (error: unknown): never => {
    throw new KnownFailure(why, error)
  }

// Browsers give these no name of their own, and each words them differently.
const NOT_DOWNLOADED = /dynamically imported module|importing a module script failed|unable to preload/i
const NO_MEMORY = /allocation (failed|size overflow)|out of memory|invalid string length/i

function causeOf(error: unknown): Cause {
  if (error instanceof KnownFailure) return error.why
  if (error instanceof TooLarge) return 'tooLarge'
  if (error instanceof StorageError) return causeOf(error.cause) === 'full' ? 'full' : 'storage'
  if (error instanceof DOMException) {
    if (error.name === 'QuotaExceededError') return 'full'
    if (error.name === 'NotReadableError' || error.name === 'NotFoundError') return 'file'
  }
  if (NOT_DOWNLOADED.test(String(error))) return 'download'
  if (NO_MEMORY.test(String(error))) return 'memory'
  return globalThis.isSecureContext === false ? 'insecure' : 'unknown'
}

/** The cause of anything thrown, in plain words. The exception itself is for the console alone. */
export const explain = (error: unknown): string => t(`failure-${causeOf(error)}`)
