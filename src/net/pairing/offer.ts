// A busy phone can be slow to find its first candidate, and a browser to report that there are no more.
const FIRST_CANDIDATE_MS = 6000
const MORE_CANDIDATES_MS = 1500
const YEAR_MS = 365 * 24 * 3600 * 1000

// Shared by all connections, so that a pairing code with rejoin answers needs only one fingerprint.
let certificate: Promise<RTCCertificate> | undefined

export async function newPeerConnection(): Promise<RTCPeerConnection> {
  const algorithm = { name: 'ECDSA', namedCurve: 'P-256', expires: YEAR_MS }
  certificate ??= RTCPeerConnection.generateCertificate(algorithm)
  // With no ICE servers, no other host is ever contacted. `max-compat` gives each m-line ports of its own.
  return new RTCPeerConnection({
    iceServers: [],
    certificates: [await certificate],
    bundlePolicy: 'max-compat',
  })
}

/** Sets the local description, and returns it with its candidates. */
export async function makeOffer(connection: RTCPeerConnection): Promise<string> {
  const gathered = new Promise<void>((resolve) => {
    let timer = setTimeout(resolve, FIRST_CANDIDATE_MS)
    connection.addEventListener('icecandidate', ({ candidate }) => {
      clearTimeout(timer)
      if (candidate) timer = setTimeout(resolve, MORE_CANDIDATES_MS)
      else resolve()
    })
  })
  await connection.setLocalDescription()
  await gathered
  return connection.localDescription?.sdp ?? ''
}
