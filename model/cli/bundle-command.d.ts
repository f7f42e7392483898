export function bundleCommand(entry?: URL, bundle?: string): Promise<string>
