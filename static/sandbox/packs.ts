/** Reads the packs that slopelab/building/runtime/pack_format.py writes. */

export function unpack(pack: Uint8Array): Map<string, Uint8Array> {
  const headerEnd = pack.indexOf("\n".charCodeAt(0));
  const sizes: [string, number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, headerEnd)));
  const files = new Map<string, Uint8Array>();
  let offset = headerEnd + 1;
  for (const [path, size] of sizes) {
    files.set(path, pack.subarray(offset, offset + size));
    offset += size;
  }
  return files;
}

/** Every library file, downloaded or not. A file is its size and the packs that hold it. */
export interface Catalog {
  [name: string]: Catalog | [size: number, ...packs: string[]];
}
