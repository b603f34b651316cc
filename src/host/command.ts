import { access, constants, mkdir } from 'node:fs/promises'
import { networkInterfaces } from 'node:os'
import encodeQR from 'qr'
import { version } from '../../package.json'
import { givenTls, selfMadeTls, type Tls } from './certificate.ts'
import { text } from './messages.ts'
import { DEFAULT_DATA, type Options, readOptions } from './options.ts'
import { serve } from './server.ts'

// Containers, virtual machines and VPNs add interfaces that no phone at the table can reach.
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|tailscale|wg|zt)/i

const lanAddresses = (): string[] =>
  Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)

function tlsFor({ given, name, data }: Options): Promise<Tls> {
  const addresses = lanAddresses()
  if (addresses.length === 0) throw new Error(text.errors.noNetwork)
  return given ? givenTls(given, name, addresses) : selfMadeTls(data, name ? [name] : addresses)
}

async function start(options: Options, site: string): Promise<string[]> {
  const { data } = options
  await mkdir(data, { recursive: true, mode: 0o700 })
    .then(() => access(data, constants.W_OK))
    .catch((error: Error) => {
      throw new Error(text.errors.noData(data, error.message))
    })
  const tls = options.lan ? await tlsFor(options) : undefined
  const { port } = await serve({ site, data, port: options.port, tls })
  if (!tls) return [text.running(`http://localhost:${port}/`), text.loopback]

  const [url = '', ...others] = tls.names.map((name) => new URL(`https://${name}:${port}/`).href)
  return [
    encodeQR(url, 'term').trimEnd(),
    [text.running(url), ...others.map(text.alsoAt)].join('\n'),
    options.given ? text.given : text.selfMade,
    text.addressMatters(data),
  ]
}

/** The `porchlight` command. Returns its exit status, and leaves the server running. */
export async function run(args: string[], site: string): Promise<number> {
  let options: Options | undefined
  try {
    options = readOptions(args)
    if (options.help) console.log(text.help(DEFAULT_DATA))
    else if (options.version) console.log(version)
    else console.log([...(await start(options, site)), text.stop].join('\n\n'))
    return 0
  } catch (error) {
    const { message } = error as Error
    console.error(options ? message : text.errors.seeHelp(message))
    return options ? 1 : 2
  }
}
