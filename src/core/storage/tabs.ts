/** What a tab tells the others that have the same table open. */
export type TabMessage = 'stored' | 'attached' | 'locked' | 'removed'

// A message reaches every channel of its name but the one that sent it. So that a tab does not get its own,
// it has one channel a table.
const open = new Map<string, { channel: BroadcastChannel; listeners: Set<(message: TabMessage) => void> }>()

const channelOf = (table: string): BroadcastChannel => new BroadcastChannel(`porchlight/${table}`)

export function postToTabs(table: string, message: TabMessage): void {
  const channel = open.get(table)?.channel ?? channelOf(table)
  channel.postMessage(message)
  if (!open.has(table)) channel.close()
}

/** Returns a function that stops it. */
export function onTabMessage(table: string, listener: (message: TabMessage) => void): () => void {
  const { channel, listeners } = open.get(table) ?? { channel: channelOf(table), listeners: new Set() }
  open.set(table, { channel, listeners: listeners.add(listener) })
  channel.onmessage = ({ data }) => {
    for (const each of listeners) each(data)
  }
  return () => {
    if (!listeners.delete(listener) || listeners.size > 0) return
    channel.close()
    open.delete(table)
  }
}
