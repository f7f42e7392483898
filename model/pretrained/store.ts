/** A file being written. It takes its name, whole, on `commit`, and never otherwise. */
export interface Draft {
  write(bytes: Uint8Array, position: number): Promise<void>
  commit(): Promise<void>
  discard(): Promise<void>
}

/** A flat folder that holds the prepared copy of one package, on disk or in a browser. It may be emptied at any time. */
export interface Store {
  /** The length of every file, by name. */
  list(): Promise<Map<string, number>>
  read(name: string): Promise<Uint8Array>
  draft(name: string): Promise<Draft>
  remove(name: string): Promise<void>
}

export async function writeWhole(store: Store, name: string, fill: (draft: Draft) => Promise<void>): Promise<void> {
  const draft = await store.draft(name)
  try {
    await fill(draft)
    await draft.commit()
  } catch (error) {
    await draft.discard()
    throw error
  }
}
