/** Figma rejects some promises with a plain string. */
export const messageOf = (error: unknown): string => (error as Error | undefined)?.message ?? String(error)
