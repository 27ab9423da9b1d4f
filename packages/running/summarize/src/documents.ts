import { withoutDatelines } from "@mas/text";
import { type Document, MasError, type Parser } from "@mas/tree";

/** A text alone, or a document whose `id` may be missing and whose `date` may hold a time of day. */
export type DocumentInput =
  string | (Omit<Document, "id" | "date"> & { readonly id?: string | number; readonly date?: string | Date });

const ISO_MOMENT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/;

/** Documents as the pipeline takes them. One without an id is named by its place, from "1". No text is changed. */
export function toDocuments(input: string | readonly DocumentInput[]): Document[] {
  const given = Array.isArray(input) ? (input as readonly DocumentInput[]) : [input as string];
  return given.map((each, at) => {
    const { id, date, ...rest } = typeof each === "string" ? { text: each } : { ...each };
    if (typeof rest.text !== "string")
      throw new MasError(
        "usage",
        `Give each document as a string or as { text }. Number ${at + 1} has no text.`,
      );
    const name = String(id ?? at + 1);
    return { id: name, ...(date != null && momentOf(date, name)), ...rest };
  });
}

/** The day as written, or in UTC for a `Date`. Midnight counts as no time, since programs write a bare day that way. */
function momentOf(given: string | Date, id: string): Pick<Document, "date" | "time"> {
  const [, date = "", clock = "", zone = ""] =
    ISO_MOMENT.exec(given instanceof Date ? given.toJSON() : given) ?? [];
  // The 30th of February would roll over.
  if (!new Date(`${date}T${clock || "00:00"}Z`).toJSON()?.startsWith(date)) {
    const remedy = "Give a Date, YYYY-MM-DD or an ISO 8601 time such as 2024-03-05T09:30:00Z.";
    throw new MasError("input", `The date of "${id}" is "${given}". ${remedy}`);
  }
  const offset = zone.replace(/(\d\d)(\d\d)$/, "$1:$2");
  return /[1-9]/.test(clock) ? { date, time: `${date}T${clock}${offset}` } : { date };
}

/**
 * A parser that passes over the documents' datelines. It is shown line breaks in their place, so that every offset
 * still indexes the caller's own text.
 */
export function skippingDatelines(parser: Parser, documents: readonly Document[]): Parser {
  const blanked = new Map(documents.map(({ text }) => [text, withBlankDatelines(text)]));
  if ([...blanked].every(([text, blank]) => text === blank)) return parser;
  return {
    ...parser,
    split: (texts) =>
      parser.split(texts.map((each) => ({ ...each, text: blanked.get(each.text) ?? each.text }))),
    parse: (...args) => parser.parse(...args),
  };
}

function withBlankDatelines(text: string): string {
  const line = /\S.*/g;
  const stories = withoutDatelines(text.replaceAll("\u00a0", " ").match(line) ?? []);
  let at = 0;
  return text.replace(line, (whole) => {
    const dateline = whole.length - stories[at++].length;
    return "\n".repeat(dateline) + whole.slice(dateline);
  });
}
