import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { text } from './messages.ts'

export const DEFAULT_DATA = join(homedir(), '.porchlight')

export interface Options {
  help: boolean
  version: boolean
  lan: boolean
  port: number
  name?: string
  given?: { cert: string; key: string }
  data: string
}

/** Throws an error that says what is wrong. */
export function readOptions(args: string[]): Options {
  const {
    help,
    version,
    lan,
    port = lan ? '4443' : '4173',
    name,
    cert,
    key,
    data,
  } = parseArgs({
    args,
    options: {
      help: { type: 'boolean', short: 'h', default: false },
      version: { type: 'boolean', default: false },
      lan: { type: 'boolean', default: false },
      port: { type: 'string', short: 'p' },
      name: { type: 'string' },
      cert: { type: 'string' },
      key: { type: 'string' },
      data: { type: 'string', default: DEFAULT_DATA },
    },
  }).values
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) throw new Error(text.errors.badPort(port))
  if (name !== undefined && !/^[a-z\d][a-z\d.-]{0,252}$/i.test(name))
    throw new Error(text.errors.badName(name))
  if (!cert !== !key) throw new Error(text.errors.certAndKey)
  if (!lan && (cert || name)) throw new Error(text.errors.needsLan)
  const given = cert && key ? { cert, key } : undefined
  return { help, version, lan, port: Number(port), name, given, data: resolve(data) }
}
