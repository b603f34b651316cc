// A Wi-Fi network that leads nowhere: a bridge, and a network namespace for each device on it.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { SITE } from '../support/build.ts'
import { ensureBrowser } from '../support/chromium.ts'
import { PATIENCE_MS } from '../support/game.ts'
import { host } from '../support/host.ts'
import { Phone } from '../support/phone.ts'
import { printedBy } from '../support/printed.ts'

export const WATCH = readFileSync(new URL('./watch.js', import.meta.url), 'utf8')
const ROUTER = '10.77.0.1'
const MDNS_PORT = 5353

const sh = (script, ...prefix) => {
  const [program, ...args] = [...prefix, 'sh', '-ec', `PATH=$PATH:/usr/sbin:/sbin; ${script}`]
  execFileSync(program, args, { stdio: ['ignore', 'ignore', 'inherit'] })
}

class Device {
  static async plugIn(number) {
    // The namespace lasts as long as `cat`, which ends with this process however that ends.
    const holder = spawn('unshare', ['--net', 'sh', '-c', 'echo; exec cat'], {
      stdio: ['pipe', 'pipe', 'inherit'],
    })
    await once(holder.stdout, 'data')
    const device = Object.assign(new Device(), {
      holder,
      port: `p${number}`,
      enter: ['nsenter', '-t', String(holder.pid), '-n'],
    })
    sh(
      `ip link add ${device.port} type veth peer name wlan0 netns ${holder.pid}; ip link set ${device.port} master br0 up`,
    )
    device.run('ip link set lo up; ip link set wlan0 addrgenmode none; ip link set wlan0 up')
    device.moveTo(`10.77.0.${number}`)
    return device
  }

  run(script) {
    sh(script, ...this.enter)
  }

  /**
   * Makes every socket that is open now useless, and tells its owner nothing, as iOS may to a suspended app.
   * New sockets work, so the system is kept from handing out those ports again.
   */
  killSockets() {
    const [program, ...args] = [...this.enter, 'sh', '-c', 'PATH=$PATH:/usr/sbin:/sbin; ss -Htuan']
    const open = [
      ...execFileSync(program, args, { encoding: 'utf8' }).matchAll(/^\w+ +\S+ +\d+ +\d+ +\S+:(\d+) /gm),
    ]
    const ports = [...new Set([1, ...open.map(([, port]) => Number(port))])].filter(
      (port) => port !== MDNS_PORT,
    )
    const chain = (hook, rule) => `chain ${hook} { type filter hook ${hook} priority 0; ${rule}; }`
    const dead = `{ ${ports} }`
    this.run(
      `echo ${ports} > /proc/sys/net/ipv4/ip_local_reserved_ports; nft 'table inet dead; delete table inet dead; table inet dead { ${chain('input', `udp dport ${dead} drop`)}; ${chain('output', `udp sport ${dead} drop; tcp sport ${dead} reject with tcp reset`)}; }'`,
    )
  }

  moveTo(address) {
    this.address = address
    this.run(
      `ip -4 addr flush wlan0; ip addr add ${address}/24 dev wlan0; ip route add default via ${ROUTER} onlink dev wlan0`,
    )
  }
}

export class Lab {
  devices = []
  phones = []
  hosts = []
  folder = mkdtempSync(join(tmpdir(), 'porchlight-lab-'))

  /** The router serves the app as a static host would, and offers nothing else. */
  static async open(site = SITE) {
    if (!process.env.PORCHLIGHT_ISOLATED)
      throw new Error('The lab needs Linux, and leave to make network namespaces.')
    sh(
      `ip link add br0 type bridge mcast_snooping 0; ip link set br0 addrgenmode none; ip addr add ${ROUTER}/24 dev br0; ip link set br0 up; ip route add default dev br0`,
    )
    const lab = new Lab()
    lab.built = site
    lab.site = await host(site, ROUTER)
    return lab
  }

  async device() {
    this.plugged = (this.plugged ?? 10) + 1
    const device = await Device.plugIn(this.plugged)
    this.devices.push(device)
    return device
  }

  async phone({ url = this.site.url, flags = [], ...options } = {}) {
    const device = await this.device()
    const launcher = join(this.folder, device.port)
    writeFileSync(
      launcher,
      `#!/bin/sh\necho $$ > ${launcher}.pid\nexec ${device.enter.join(' ')} ${ensureBrowser()} "$@"\n`,
      { mode: 0o755 },
    )
    const phone = await Phone.start(url, {
      executablePath: launcher,
      script: WATCH,
      permissions: ['camera', 'local-network-access'],
      deviceScaleFactor: 1.5,
      reducedMotion: 'reduce',
      flags: [`--unsafely-treat-insecure-origin-as-secure=${new URL(this.site.url).origin}`, ...flags],
      ...options,
    })
    phone.context.setDefaultTimeout(PATIENCE_MS)
    phone.device = device
    /** Reaches the browser and all its children, as a phone's system does to an app. */
    phone.signal = (signal) => process.kill(-Number(readFileSync(`${launcher}.pid`, 'utf8')), signal)
    /** It will wake with all of its connections dead. */
    phone.lock = () => {
      phone.signal('SIGSTOP')
      device.killSockets()
    }
    phone.unlock = () => phone.signal('SIGCONT')
    this.phones.push(phone)
    if (url === this.site.url) await phone.installed()
    return phone
  }

  /** Runs `porchlight --lan` on a device. Gives the address that it prints, and a way to pull its plug. */
  async host(device) {
    const command = `import('./src/host/command.ts').then(({ run }) => run(['--lan', '--data', ${JSON.stringify(this.folder)}], ${JSON.stringify(this.built)}))`
    const [program, ...args] = [...device.enter, process.execPath, '--import', 'tsx', '-e', command]
    const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] })
    this.hosts.push(child)
    const printed = await printedBy(child)
    return {
      printed,
      url: printed.match(/https:\S+/)[0],
      kill: () => child.kill('SIGKILL') && once(child, 'exit'),
    }
  }

  /** Replaces the network's faults. With none, it is whole again. */
  filter({ between = [], everywhere = [] } = {}) {
    const chain = (hook, rules) =>
      `chain ${hook} { type filter hook ${hook} priority 0; ${rules.map((rule) => `${rule} drop;`).join(' ')} }`
    const chains = [
      chain('forward', between),
      chain('prerouting', everywhere),
      chain('postrouting', everywhere),
    ]
    sh(`nft 'table bridge lab; delete table bridge lab; table bridge lab { ${chains.join('; ')}; }'`)
  }

  mend() {
    this.filter()
  }

  blackOut() {
    this.filter({ everywhere: ['counter'] })
  }

  /** Nothing passes between one group and the other. */
  split(some, others) {
    const ports = (phones) => `{ ${phones.map(({ device }) => device.port).join(', ')} }`
    const [a, b] = [ports(some), ports(others)]
    this.filter({ between: [`iifname ${a} oifname ${b}`, `iifname ${b} oifname ${a}`] })
  }

  /** Phones reach a host, and never each other. */
  isolate(phones) {
    this.split(phones, phones)
  }

  lose(percent) {
    this.filter({ between: [`numgen random mod 100 < ${percent}`] })
  }

  async close() {
    for (const child of this.hosts) child.kill('SIGKILL')
    for (const phone of this.phones) if (!phone.gone) phone.signal?.('SIGCONT')
    await Promise.all(this.phones.map((phone) => phone.stop()))
    for (const { holder, port } of this.devices) {
      sh(`ip link del ${port}`)
      holder.kill()
    }
    this.site.stop()
    this.mend()
    sh('ip link del br0')
    rmSync(this.folder, { recursive: true, force: true })
  }
}
