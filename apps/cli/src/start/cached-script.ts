// An `import` of one of Node's modules would load all its lazy parts too, which every run would wait for.
const { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { dirname } = process.getBuiltinModule("node:path");
const { pathToFileURL } = process.getBuiltinModule("node:url");
const { Script } = process.getBuiltinModule("node:vm");
const { crc32 } = process.getBuiltinModule("node:zlib");

const CHECKSUM_BYTES = 4;

export interface CachedScript<Exports> {
  /** Runs the bundle, and gives its exports. */
  evaluate(): Exports;
  readonly isFromCache: boolean;
  /** Keeps the bytecode of every function that has run so far. Where it cannot write, it does nothing. */
  saveCache(): void;
}

/**
 * Compiles a bundle, with its bytecode from `cacheFile` if that is sound. The bundle is one
 * function of `module`, `require` and its own URL.
 */
export function loadCachedScript<Exports>(file: string, cacheFile: string): CachedScript<Exports> {
  const source = readFileSync(file);
  // V8 checks its own version and flags, but of the source only the length, and it crashes on damaged bytecode.
  const checksumOf = (bytecode: Buffer): number => crc32(bytecode, crc32(source));
  const cachedData = readCache(cacheFile, checksumOf);
  const script = new Script(source.toString(), { filename: file, cachedData });
  return {
    evaluate() {
      const module = { exports: {} as Exports };
      script.runInThisContext()(module, createRequire(file), pathToFileURL(file).href);
      return module.exports;
    },
    isFromCache: cachedData !== undefined && !script.cachedDataRejected,
    saveCache: () => writeCache(cacheFile, () => script.createCachedData(), checksumOf),
  };
}

function readCache(path: string, checksumOf: (bytecode: Buffer) => number): Buffer | undefined {
  try {
    const contents = readFileSync(path);
    const bytecode = contents.subarray(0, -CHECKSUM_BYTES);
    return contents.readUInt32LE(bytecode.length) === checksumOf(bytecode) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(path: string, serialize: () => Buffer, checksumOf: (bytecode: Buffer) => number): void {
  const temporary = `${path}.${process.pid}`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    // A read-only install fails here, before any work.
    writeFileSync(temporary, "");
    try {
      const [bytecode, checksum] = [serialize(), Buffer.alloc(CHECKSUM_BYTES)];
      checksum.writeUInt32LE(checksumOf(bytecode));
      writeFileSync(temporary, Buffer.concat([bytecode, checksum]));
      renameSync(temporary, path);
    } finally {
      rmSync(temporary, { force: true });
    }
  } catch {
    // The cache only saves time.
  }
}
