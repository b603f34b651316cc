// npm keeps any option that does not follow `--` for itself.
const RUN = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'porchlight'

export const text = {
  help: (
    data: string,
  ) => `Serves Porchlight, and a meeting point that introduces its phones and relays their play.

Usage: porchlight [options]      or, in a clone:  npm start -- [options]

  --lan          Serve HTTPS to every device on this network, and print a QR code.
                 Without it, only this computer can connect, or a proxy on it.
  --port NUMBER  Default 4173, or 4443 with --lan. 0 picks a free one.
  --cert FILE    A PEM certificate that phones trust, for --lan. Without one,
  --key FILE     Porchlight makes its own, and phones show a warning.
  --name HOST    The name in the printed address. Default: the certificate's, or
                 this computer's address.
  --data FOLDER  Holds the self-made certificate and encrypted copies of tables.
                 Default ${data}
  --help, --version`,
  running: (url: string) => `Porchlight is at ${url}`,
  alsoAt: (url: string) => `        also at ${url}`,
  loopback: `Only this computer can open it. To let phones in, run: ${RUN} --lan`,
  selfMade: `The certificate is self-made, so each phone warns once: tap Advanced or Show Details, then go on.
  Phones can:    play, use the camera, and link to each other. Safari may refuse the meeting
                 point; iPhones then link by scanning each other.
  Phones cannot: install the app, or open or reload it while this program is not running.
  Anyone who controls this network could pose as this computer. For none of these limits, give
  --cert and --key, or install the app from an HTTPS site.`,
  given: `If phones trust this certificate, and the name leads to this computer, they can install the app
and open it later with no network. If they show a warning, they can play but not install.`,
  addressMatters: (
    data: string,
  ) => `A phone keeps its tables under the address that it opened. If that changes, the GM taps
Join a table, then Bring a table back, and types the recovery code: so write that down.
The encrypted copies are in ${data}`,
  stop: 'Press Ctrl+C to stop. Phones that are linked play on.',
  errors: {
    seeHelp: (cause: string) => `${cause}\nSee ${RUN} --help`,
    badPort: (typed: string) => `--port takes a number from 0 to 65535, not "${typed}".`,
    badName: (typed: string) => `--name takes a host name or an IPv4 address, not "${typed}".`,
    certAndKey: '--cert and --key go together.',
    needsLan: '--cert, --key and --name only apply with --lan.',
    noNetwork: 'This computer is on no network. Join the table’s Wi-Fi, or start a hotspot.',
    portTaken: (port: number) =>
      `Port ${port} is in use. Stop what is using it, or take a free one: ${RUN} --port 0`,
    portForbidden: (port: number) =>
      `This user may not use port ${port}. Choose one above 1023: ${RUN} --port 8080`,
    notBuilt: (folder: string) => `The app is not in ${folder}. Run npm run build.`,
    unreadable: (file: string, cause: string) => `Cannot read ${file}: ${cause}`,
    notACertificate: (file: string) => `${file} is not a PEM certificate.`,
    notAKey: (file: string) => `${file} is not a PEM private key without a passphrase.`,
    mismatch: (cert: string, key: string) => `${key} is not the key of ${cert}.`,
    expired: (file: string, date: string) => `${file} expired on ${date}.`,
    wrongName: (file: string, name: string) =>
      `${file} is not valid for ${name}. Give --name one that it covers.`,
    noData: (folder: string, cause: string) =>
      `Cannot write to ${folder}: ${cause}\nChoose another with --data.`,
  },
}
