import { windows1252toString } from "@exodus/bytes/single-byte.js";
import PostalMime from "postal-mime";
import type { Article, BinaryReader } from "../article.js";
import { writtenPassages } from "../clean/paragraphs.js";
import type { ReadOptions } from "../options.js";
import { listed, refusal } from "../refusal.js";
import { bodyOf, nameIn, subjectOf } from "../structure/message.js";
import { momentOf } from "../times.js";

/** RFC 4155: the line that opens each message of an mbox has the sender and a time, and a header field follows. */
const SEPARATOR = /^From \S.*\d:\d\d.*\r?\n(?=[\w-]+:)/gm;
/** Old Macs ended lines with CR alone. */
const [LF, CR] = [0x0a, 0x0d];

/** One message, or an mbox. Each part of a message states its own encoding, so the library gets bytes. */
export const read: BinaryReader = async ({ name, bytes }, options) => {
  const articles: Article[] = [];
  const messages = messagesIn(bytes.includes(LF) ? bytes : bytes.map((byte) => (byte === CR ? LF : byte)));
  const placeOf = (at: number): string => (messages.length > 1 ? `${name}, message ${at + 1}` : name);
  for (const [at, message] of messages.entries())
    articles.push(await articleOf(message, placeOf(at), options));
  return articles;
};

function messagesIn(bytes: Uint8Array): Uint8Array[] {
  // One character for each byte, so that the offsets agree.
  const separators = [...new TextDecoder("latin1").decode(bytes).matchAll(SEPARATOR)];
  if (!(separators[0]?.index < 4)) return [bytes];
  return separators.map(({ index, 0: line }, at) =>
    bytes.subarray(index + line.length, separators[at + 1]?.index),
  );
}

async function articleOf(message: Uint8Array, place: string, { onWarning }: ReadOptions): Promise<Article> {
  const { from, subject, text, html = "", headers, attachments } = await PostalMime.parse(message);
  if (!from && !subject)
    throw refusal(place, 'it has no "From:" or "Subject:", so it is not an e-mail. Name it .txt.');
  const attached = attachments.flatMap(({ filename, mimeType }) =>
    mimeType.startsWith("image/") ? [] : (filename ?? []),
  );
  if (attached.length > 0)
    onWarning?.(`${place}: skipped the attached ${listed(attached)}. Save it, and name the file.`);
  const body = asWindows1252(text?.trim() ? text : (await import("./html-prose.js")).mailTextOf(html, place));
  const author = nameIn(from?.name || from?.address || "");
  return {
    title: subjectOf(asWindows1252(subject ?? "")),
    author,
    // The library's own date is in UTC, which may be another day than the writer's.
    ...momentOf(headers.find(({ key }) => key === "date")?.value ?? ""),
    // An mbox puts ">" ahead of any line of a message that opens with "From ".
    paragraphs: bodyOf(body.replace(/^>(?=From )/gm, "").split(/\r?\n/), author),
    passages: () => writtenPassages(body),
  };
}

/** The library uses the platform's decoder. Node 20's gives control codes for windows-1252's quotation marks and euro. */
function asWindows1252(text: string): string {
  return text.replace(/[\x80-\x9f]/g, (code) => windows1252toString(Uint8Array.of(code.charCodeAt(0))));
}
