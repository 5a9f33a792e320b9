// Every JavaScript runtime has this, though the language's own types do not.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

function utf16Label(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte-order mark, the zero half of the first ASCII character tells the order.
  const zero = bytes.subarray(0, 512).indexOf(0);
  if (zero < 0) return undefined;
  return zero % 2 ? 'utf-16le' : 'utf-16be';
}

/** The text of a file in UTF-8 or UTF-16, with or without a byte-order mark, or else in Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Label(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
