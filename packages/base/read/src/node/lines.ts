import { createReadStream } from "node:fs";
import type { MasError } from "@mas/tree";
import { decoderFor, statedEncoding, wrongEncoding } from "../decode.js";
import { checkFileSize, MAX_FILE_BYTES } from "../limits.js";
import { parseJsonLine } from "../records/json-line.js";
import { atLine } from "../refusal.js";
import { unreadable } from "./files.js";

export interface JsonLine {
  readonly number: number;
  readonly place: string;
  /** Throws a `MasError` if the line is bad. The lines after it can still be read. */
  readonly parse: () => unknown;
}

/** The lines of a JSON Lines file that are not blank. Only one is in memory at a time. */
export async function* jsonLines(path: string, given: string | undefined): AsyncGenerator<JsonLine> {
  const chunks = chunksOf(path);
  const { value: first = Buffer.alloc(0) } = await chunks.next();
  const encoding = (await statedEncoding({ name: path, bytes: first })) ?? given;
  const decoder = await decoderFor(encoding);
  let number = 0;
  for await (const { bytes, size } of byteLines(first, chunks, lineFeedIn(decoder.encoding))) {
    const place = atLine(path, ++number);
    let line = "";
    let failure: MasError | undefined;
    try {
      line = decoder.decode(bytes).trim();
      if (line === "" && size <= MAX_FILE_BYTES) continue;
    } catch (cause) {
      failure = wrongEncoding(place, encoding, cause);
    }
    const parse = (): unknown => {
      checkFileSize(place, size);
      if (failure) throw failure;
      return parseJsonLine(line, place);
    };
    yield { number, place, parse };
  }
}

function lineFeedIn(encoding: string): Buffer {
  return Buffer.from({ "utf-16le": [10, 0], "utf-16be": [0, 10] }[encoding] ?? [10]);
}

async function* chunksOf(path: string): AsyncGenerator<Buffer, undefined> {
  try {
    yield* createReadStream(path);
  } catch (cause) {
    throw unreadable(path, cause);
  }
}

/** Lines are cut before they are decoded, so that one bad byte spoils one line. One over the limit has no bytes. */
async function* byteLines(
  first: Buffer,
  chunks: AsyncGenerator<Buffer, undefined>,
  lineFeed: Buffer,
): AsyncGenerator<{ bytes: Buffer; size: number }> {
  let pieces: Buffer[] = [];
  let size = 0;
  const add = (piece: Buffer): void => {
    size += piece.length;
    if (size <= MAX_FILE_BYTES) pieces.push(piece);
    else pieces = [];
  };
  try {
    for (let chunk: Buffer | undefined = first; chunk; chunk = (await chunks.next()).value) {
      let start = 0;
      for (let end = chunk.indexOf(lineFeed); end >= 0; end = chunk.indexOf(lineFeed, end + 1)) {
        if ((size + end - start) % lineFeed.length !== 0) continue;
        add(chunk.subarray(start, end));
        yield { bytes: Buffer.concat(pieces), size };
        [pieces, size, start] = [[], 0, end + lineFeed.length];
      }
      add(chunk.subarray(start));
    }
  } finally {
    await chunks.return(undefined);
  }
  yield { bytes: Buffer.concat(pieces), size };
}
