import type { Article } from "../article.js";
import { splitParagraphs } from "../clean/paragraphs.js";
import { endsSentence } from "../clean/shape.js";
import type { Paragraph } from "../paragraph.js";
import { momentOf } from "../times.js";
import { isGreeting, withoutSignature } from "./signature.js";

const FIELD =
  /^\s*\*?(from|name|author|e-?mail|to|cc|bcc|subject|date|sent|importance|(?:in-)?reply-to|message-id)\*?:\*?\s*(.*)/i;
const QUOTE_MARKS = /^(?:\s{0,8}(?:[A-Z]{2,4}(?=> ))?>)+/;
/** "-----Original Message-----", "Begin forwarded message:" and the like. */
const SEPARATOR =
  /^\s*(?:[-_]{2,} ?(?:original message|forwarded|reply separator).*|begin forwarded message:)\s*$/i;
const ATTRIBUTION = /\b(?:wrote|writes|said)(?: .{0,40})?:\s*$/;
const LONGEST_ATTRIBUTION = 200;
/** The name that follows a date and a time. */
const ATTRIBUTED =
  /(?:^|[\d,)] (?:[AP]M,? |[A-Z]{2,3}T,? )?)(["'\p{L}][^\d,]*|\S+@\S+) (?:wrote|writes|said)\b/u;

/** An e-mail or a memo that was saved or pasted as text, under its "From:" and "Subject:". */
export function messageIn(text: string): Article | undefined {
  if (!FIELD.test(text.slice(0, 80).trimStart())) return undefined;
  // Archives may hold a message on one line, with three spaces for each line break.
  const lines = text.trim().split(text.trim().includes("\n") ? "\n" : "   ");
  const header = headerAt(lines, 0);
  if (!header) return undefined;
  const { author, fields, end } = header;
  return {
    title: subjectOf(fields.get("subject")),
    author,
    ...momentOf(fields.get("date") ?? fields.get("sent") ?? ""),
    paragraphs: bodyOf(lines.slice(end), author),
  };
}

export function subjectOf(written = ""): string {
  return written.replace(/^"(.*)"$/, "$1").replace(/^(?:(?:re|fwd?|aw) ?: ?)+/i, "");
}

interface Header {
  readonly author: string;
  readonly fields: ReadonlyMap<string, string>;
  /** The first line after it. */
  readonly end: number;
}

function headerAt(lines: readonly string[], start: number): Header | undefined {
  const fields = new Map<string, string>();
  let end = start;
  // A long field is folded, and pasting may put blank lines between fields.
  for (let at = start; at < lines.length && at < end + 4; at++) {
    const [, name, value] = FIELD.exec(lines[at].replace(QUOTE_MARKS, "")) ?? [];
    const isPastHeader = fields.has("subject") && lines[at].trim() !== "";
    if (name && (!fields.has(name.toLowerCase()) || /^(?:to|cc)$/i.test(name))) {
      fields.set(name.toLowerCase(), value.trim());
      end = at + 1;
    } else if (at === start || name || isPastHeader) break;
  }
  const from = fields.get("from") ?? fields.get("name") ?? fields.get("author");
  return from && fields.has("subject") ? { author: nameIn(from), fields, end } : undefined;
}

/** `"Wu, Dana" <dana@example.com>` is Dana Wu. An address stands in for a missing name. */
export function nameIn(sender: string): string {
  const name = sender.replace(/\s*(?:<[^<>]*>|\[[^[\]]*\]|\([^()]*\))|^['"]|['"](?=\s|$)|"/g, "").trim();
  return (
    name.replace(/^([^\s,]+), ?([^\s,]+(?: \w\.?)?)$/, "$2 $1") ||
    (/[^\s<[:]+@[^\s>\]]+/.exec(sender)?.[0] ?? "")
  );
}

/** The sender's own words, and those of the earlier messages that they quote, each under its writer. */
export function bodyOf(lines: readonly string[], author: string | undefined): Paragraph[] {
  const writers: (string | undefined)[] = [author];
  const parts: { readonly turn: NonNullable<Paragraph["turn"]>; readonly lines: string[] }[] = [];
  const marksOn = (line = ""): number => (QUOTE_MARKS.exec(line)?.[0] ?? "").split(">").length - 1;
  const unquoted = (line = ""): string => line.replace(QUOTE_MARKS, "");
  // Outlook marks no lines. All that follows an earlier message's header is one step further back.
  let headers = 0;
  for (let at = 0; at < lines.length; at++) {
    const line = unquoted(lines[at]);
    const depth = headers + marksOn(lines[at]);
    const header = headerAt(lines, at);
    if (header) {
      if (depth === headers) headers++;
      writers[Math.max(depth, headers)] = header.author;
      at = header.end - 1;
      continue;
    }
    // "On Monday, Raj wrote:" may be wrapped.
    const height = /^\s*(?:On|At) .*\d/.test(line) && !ATTRIBUTION.test(line) && !endsSentence(line) ? 2 : 1;
    const opening = (height === 2 ? `${line} ${unquoted(lines[at + 1])}` : line).trim();
    const next =
      opening.length <= LONGEST_ATTRIBUTION &&
      ATTRIBUTION.test(opening) &&
      lines.slice(at + height, at + height + 6).find((under) => unquoted(under).trim());
    if (next && marksOn(next) > marksOn(lines[at])) {
      const [, writer = ""] = ATTRIBUTED.exec(opening.replace(/\s*<[^<>]*>/, "")) ?? [];
      writers[depth + 1] = nameIn(writer).replace(/^you$/i, "");
      at += height - 1;
    } else if (!SEPARATOR.test(line)) {
      const last = parts.at(-1);
      const turn = {
        ...(writers[depth] && { speaker: writers[depth] }),
        ...(depth > 0 && { quoted: depth }),
      };
      const goesOn =
        line.trim() === "" || (last?.turn.quoted === turn.quoted && last?.turn.speaker === turn.speaker);
      if (last && goesOn) last.lines.push(line);
      else parts.push({ turn, lines: [line] });
    }
  }
  const lastParts = new Set(new Map(parts.map((part) => [JSON.stringify(part.turn), part])).values());
  return parts.flatMap((part) => {
    const { turn, lines } = part;
    const said = splitParagraphs(
      (lastParts.has(part) ? withoutSignature(lines, turn.speaker) : lines).join("\n"),
    );
    return (said.length > 1 && isGreeting(said[0]) ? said.slice(1) : said).map((text) => ({ text, turn }));
  });
}
