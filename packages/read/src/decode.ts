import { MasError } from "@mas/tree";
import type { InputFile } from "./options.js";
import { quoted, refusal } from "./refusal.js";

/** A decoder that throws on bytes that are not in the encoding. */
export async function decoderFor(encoding: string | undefined): Promise<TextDecoder> {
  if (encoding === undefined) return new TextDecoder("utf-8", { fatal: true });
  // Node 20's own decoder reads windows-1252 as Latin-1.
  const library = await import("@exodus/bytes/encoding.js");
  try {
    return new library.TextDecoder(encoding, { fatal: true });
  } catch (cause) {
    const remedy = "Give --encoding a label such as utf-8, windows-1252 or utf-16le";
    throw new MasError("usage", `There is no encoding called ${quoted(encoding)}. ${remedy}.`, { cause });
  }
}

export function wrongEncoding(place: string, encoding: string | undefined, cause?: unknown): MasError {
  const remedy = "Save it as UTF-8, or name its encoding with --encoding (such as windows-1252 or utf-16le)";
  return refusal(place, `it is not ${encoding ?? "UTF-8"} text. ${remedy}.`, cause);
}

/** The file's text, with line feeds for line ends. */
export async function decode({ name, bytes }: InputFile, encoding: string | undefined): Promise<string> {
  const decoder = await decoderFor(encoding);
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch (cause) {
    throw wrongEncoding(name, encoding, cause);
  }
  if (text.includes("\0")) throw wrongEncoding(name, encoding);
  return text.replace(/\r\n?/g, "\n");
}
