// Five characters for four bytes. Against base64 that leaves 850 kB more of the plugin's 15 MB for the model.

/** From `(` to `~`, less the two that HTML or a JavaScript string would have to escape. */
const DIGITS = Uint8Array.from({ length: 87 }, (_, at) => 0x28 + at).filter(
  (code) => !'<\\'.includes(String.fromCharCode(code)),
)
const VALUES = Uint8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(code))

export function encodeBase85(bytes: Uint8Array): string {
  const groups = Math.ceil(bytes.length / 4)
  const codes = new Uint8Array(5 * groups)
  for (let group = 0; group < groups; group++) {
    let value = 0
    for (let at = 4 * group; at < 4 * group + 4; at++) value = value * 256 + (bytes[at] ?? 0)
    for (let at = 5 * group + 4; at >= 5 * group; at--, value = Math.floor(value / 85)) codes[at] = DIGITS[value % 85]!
  }
  return new TextDecoder().decode(codes.subarray(0, bytes.length + groups))
}

export function decodeBase85(text: string): Uint8Array<ArrayBuffer> {
  const groups = Math.ceil(text.length / 5)
  const words = new DataView(new ArrayBuffer(4 * groups))
  for (let group = 0; group < groups; group++) {
    let value = 0
    // A short last group is padded with the highest digit, which rounds its bytes the right way.
    for (let at = 5 * group; at < 5 * group + 5; at++) {
      value = value * 85 + (at < text.length ? VALUES[text.charCodeAt(at)]! : 84)
    }
    words.setUint32(4 * group, value)
  }
  return new Uint8Array(words.buffer, 0, text.length - groups)
}
