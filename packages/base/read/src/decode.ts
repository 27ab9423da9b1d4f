import { MasError } from "@mas/tree";
import type { InputFile } from "./options.js";
import { quoted, refusal } from "./refusal.js";

/** No byte order mark starts with a lower byte. */
const LOWEST_MARK = 0xef;
/** The HTML standard seeks a <meta charset> in this many bytes. */
const META_REACH = 1024;
const OPENS_PAGE = /^\s*<(?:!doctype html|html)/i;
const XML_DECLARATION = /^\s*<\?xml\s[^>]*?\bencoding\s*=\s*["'](?!utf-?16)([\w.:-]+)["']/i;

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

/** The encoding of the byte order mark, the Content-Type, the XML declaration or `<meta charset>`, in that order. */
export async function statedEncoding({ bytes, contentType = "" }: InputFile): Promise<string | undefined> {
  const head = String.fromCharCode(...bytes.subarray(0, META_REACH));
  const start = head.slice(0, 256);
  // Only a page can have a <meta>. A feed or a text may quote one.
  const isPage = /^\s*</.test(start) && !/<(?:rss|feed|rdf:RDF)[\s>]/.test(start) && /<meta/i.test(head);
  const label = /;\s*charset="?([\w.:-]+)/i.exec(contentType)?.[1] ?? XML_DECLARATION.exec(start)?.[1];
  if (!isPage && !label && !(bytes[0] >= LOWEST_MARK)) return undefined;
  const { default: sniff } = await import("html-encoding-sniffer");
  const stated = sniff(isPage ? bytes : bytes.subarray(0, 3), {
    transportLayerEncodingLabel: label,
    defaultEncoding: "",
  });
  return stated === "" || stated === "replacement" ? undefined : stated;
}

/** The file's text, with line feeds for line ends. `given` counts unless the file is in an encoding that it states. */
export async function decode(file: InputFile, given?: string, isPage = false): Promise<string> {
  const stated = await statedEncoding(file);
  const encodings = stated ? [stated, ...(given ? [given] : [])] : [given];
  let failure: unknown;
  for (const decoder of await Promise.all(encodings.map(decoderFor))) {
    try {
      const text = decoder.decode(file.bytes);
      if (!text.includes("\0")) return text.replace(/\r\n?/g, "\n");
    } catch (cause) {
      failure = cause;
    }
  }
  if (!failure || !(isPage || OPENS_PAGE.test(String.fromCharCode(...file.bytes.subarray(0, 256)))))
    throw wrongEncoding(file.name, encodings.at(-1), failure);
  // As in a browser, a bad byte becomes U+FFFD, and a page that states nothing and is not UTF-8 is windows-1252.
  const { legacyHookDecode } = await import("@exodus/bytes/encoding.js");
  const isUtf8 = /[^\0-\x7f\ufffd]/.test(new TextDecoder().decode(file.bytes));
  const encoding = stated ?? given ?? (isUtf8 ? "utf-8" : "windows-1252");
  return legacyHookDecode(file.bytes, encoding).replace(/\r\n?/g, "\n");
}
