import * as Y from 'yjs'

/** The part of a document that some updates add up to: how far each writer has got, and what is deleted. */
export class Coverage {
  constructor(readonly snapshot: Y.Snapshot = Y.createSnapshot(Y.createDeleteSet(), new Map())) {}

  add(update: Uint8Array): void {
    const { structs, ds } = Y.decodeUpdate(update)
    const { snapshot } = this
    for (const struct of structs) {
      const { client, clock } = struct.id
      const reached = snapshot.sv.get(client) ?? 0
      // What comes after a gap does not count, so that the gap is filled.
      if (!(struct instanceof Y.Skip) && clock <= reached)
        snapshot.sv.set(client, Math.max(reached, clock + struct.length))
    }
    if (ds.clients.size > 0) snapshot.ds = Y.mergeDeleteSets([snapshot.ds, ds])
  }

  covers(update: Uint8Array): boolean {
    const { structs, ds } = Y.decodeUpdate(update)
    const { snapshot } = this
    return (
      structs.every(({ id, length }) => id.clock + length <= (snapshot.sv.get(id.client) ?? 0)) &&
      (ds.clients.size === 0 || Y.equalDeleteSets(Y.mergeDeleteSets([snapshot.ds, ds]), snapshot.ds))
    )
  }

  isWithin(doc: Y.Doc): boolean {
    return [...this.snapshot.sv].every(([client, clock]) => clock <= Y.getState(doc.store, client))
  }

  /** All that the document has beyond it. */
  missingFrom(doc: Y.Doc): Uint8Array {
    return Y.encodeStateAsUpdate(doc, Y.encodeStateVector(this.snapshot.sv))
  }
}
