import { createPrivateKey, X509Certificate } from 'node:crypto'
import { readFile, writeFile } from 'node:fs/promises'
import { isIP } from 'node:net'
import { join } from 'node:path'
import { generate } from 'selfsigned'
import { text } from './messages.ts'

const YEAR_MS = 365 * 24 * 3600 * 1000

export interface Tls {
  cert: string
  key: string
  /** The host names or addresses to print, best first. */
  names: string[]
}

const covers = (certificate: X509Certificate, name: string): boolean =>
  (isIP(name) ? certificate.checkIP(name) : certificate.checkHost(name)) !== undefined

function parsed<T>(parse: () => T, message: string): T {
  try {
    return parse()
  } catch {
    throw new Error(message)
  }
}

const read = (file: string): Promise<string> =>
  readFile(file, 'utf8').catch((error: Error) => {
    throw new Error(text.errors.unreadable(file, error.message))
  })

/** Throws if the certificate has expired, or does not fit the key or `name`, which defaults to its own. */
export async function givenTls(
  files: { cert: string; key: string },
  name: string | undefined,
  addresses: string[],
): Promise<Tls> {
  const [cert, key] = [await read(files.cert), await read(files.key)]
  const certificate = parsed(() => new X509Certificate(cert), text.errors.notACertificate(files.cert))
  if (!certificate.checkPrivateKey(parsed(() => createPrivateKey(key), text.errors.notAKey(files.key))))
    throw new Error(text.errors.mismatch(files.cert, files.key))
  if (Date.parse(certificate.validTo) < Date.now())
    throw new Error(text.errors.expired(files.cert, certificate.validTo))

  const own = [...(certificate.subjectAltName ?? '').matchAll(/DNS:([\w.-]+)/g)].map(([, host = '']) => host)
  const wanted = name ? [name] : [...own.filter((host) => host !== 'localhost'), ...addresses]
  const names = wanted.filter((each) => covers(certificate, each))
  if (names.length === 0) throw new Error(text.errors.wrongName(files.cert, wanted.join(', ')))
  return { cert, key, names }
}

/** Reuses the stored certificate while it is valid, because phones warn again about each new one. */
export async function selfMadeTls(folder: string, names: string[]): Promise<Tls> {
  const file = join(folder, 'certificate.pem')
  const files = { cert: file, key: file }
  const kept = await givenTls(files, names[0], []).catch(() => undefined)
  if (kept) return { ...kept, names }

  const { cert, private: key } = await generate([{ name: 'commonName', value: 'Porchlight' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    notAfterDate: new Date(Date.now() + YEAR_MS),
    extensions: [
      { name: 'extKeyUsage', serverAuth: true },
      {
        name: 'subjectAltName',
        altNames: names.map((name) => (isIP(name) ? { type: 7, ip: name } : { type: 2, value: name })),
      },
    ],
  })
  await writeFile(file, `${cert}\n${key}\n`, { mode: 0o600 })
  return { cert, key, names }
}
