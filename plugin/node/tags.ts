// Shared plugin data, unlike private data, does not depend on the manifest's id, which publishing changes.
const NAMESPACE = 'markupdm'

export type TagName = 'scratch' | 'credit' | 'kept' | `alternatives${number}`

export const readTag = (node: BaseNode, name: TagName) => node.getSharedPluginData(NAMESPACE, name)

/** An empty value removes the tag. */
export const writeTag = (node: BaseNode, name: TagName, value: string) =>
  node.setSharedPluginData(NAMESPACE, name, value)
