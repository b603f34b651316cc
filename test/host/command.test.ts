import { X509Certificate } from 'node:crypto'
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { generate } from 'selfsigned'
import { afterAll, expect, test, vi } from 'vitest'
import { givenTls, selfMadeTls } from '#host/certificate.ts'
import { run } from '#host/command.ts'
import { realHost } from '../support/meeting.ts'

const folder = mkdtempSync(join(tmpdir(), 'porchlight-host-'))
afterAll(() => rmSync(folder, { recursive: true }))

function file(name, content) {
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}
const page = file('index.html', '<title>Porchlight</title>')

async function command(args, site = folder) {
  const said = []
  for (const stream of ['log', 'error'])
    vi.spyOn(console, stream).mockImplementation((words) => said.push(words))
  const status = await run(['--data', folder, ...args], site)
  vi.restoreAllMocks()
  return `${status} ${said.join('\n')}`
}

test.each([
  [['--help'], /^0 Serves Porchlight.*--lan.*--port.*--cert/s],
  [['--version'], /^0 \d+\.\d+\.\d+$/],
  [['--lna'], /^2 Unknown option '--lna'.*See porchlight --help/s],
  [['--port', 'eighty'], /^2 --port takes a number from 0 to 65535, not "eighty"/],
  [['--port', '70000'], /^2 --port takes a number/],
  [['--lan', '--cert', 'a.pem'], /^2 --cert and --key go together/],
  [['--cert', 'a.pem', '--key', 'b.pem'], /^2 .* only apply with --lan/],
  [['--lan', '--name', 'https://x/'], /^2 --name takes a host name/],
  [['--data', join(page, 'inside')], /^1 Cannot write to .*Choose another with --data/s],
])('%j says what it should', async (args, expected) => {
  expect(await command(args)).toMatch(expected)
})

test('a port in use and a missing build are named', async () => {
  const other = await realHost({ site: folder })
  const { port } = new URL(other.url)
  expect(await command(['--port', port])).toContain(`1 Port ${port} is in use`)
  other.stop()
  expect(await command([], join(folder, 'nothing'))).toMatch(/^1 The app is not in .*npm run build/)
})

test('a self-made certificate is private, kept while the address lasts, and made anew when it changes', async () => {
  const first = await selfMadeTls(folder, ['192.168.1.5'])
  const again = await selfMadeTls(folder, ['192.168.1.5'])
  const moved = await selfMadeTls(folder, ['192.168.1.9'])
  const [a, b, c] = [first, again, moved].map(({ cert }) => new X509Certificate(cert))
  expect(b.fingerprint256).toBe(a.fingerprint256)
  expect([c.checkIP('192.168.1.9'), c.checkIP('192.168.1.5')]).toEqual(['192.168.1.9', undefined])
  expect(statSync(join(folder, 'certificate.pem')).mode & 0o077).toBe(0)
})

async function issued(stem, name, dates = {}) {
  const extensions = [{ name: 'subjectAltName', altNames: [{ type: 2, value: name }] }]
  const made = await generate([{ name: 'commonName', value: name }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions,
    ...dates,
  })
  return { cert: file(`${stem}.crt`, made.cert), key: file(`${stem}.key`, made.private) }
}

test('a given certificate lends its name to the address, and one that phones would refuse is refused', async () => {
  const good = await issued('good', 'table.example.org')
  const wild = await issued('wild', '*.example.org')
  const old = await issued('old', 'table.example.org', {
    notBeforeDate: new Date('2020-01-01'),
    notAfterDate: new Date('2020-02-01'),
  })
  const outcome = (files, name) =>
    givenTls(files, name, ['192.168.1.5']).then(
      ({ names }) => names.join(),
      ({ message }) => message,
    )
  expect(await outcome(good)).toBe('table.example.org')
  expect(await outcome(wild, 'den.example.org')).toBe('den.example.org')
  expect(await outcome(wild)).toMatch(/is not valid for 192.168.1.5. Give --name/)
  expect(await outcome(old)).toMatch(/old.crt expired on Feb/)
  expect(await outcome({ ...good, key: wild.key })).toMatch(/wild.key is not the key of .*good.crt/)
  expect(await outcome({ ...good, cert: page })).toMatch(/is not a PEM certificate/)
  expect(await outcome({ ...good, key: page })).toMatch(/is not a PEM private key/)
  expect(await outcome({ ...good, cert: 'nowhere.pem' })).toMatch(/^Cannot read nowhere.pem/)
})
