import type { Article, TextReader } from "./article.js";
import { decode } from "./decode.js";
import type { InputFile, ReadOptions } from "./options.js";
import { refusal } from "./refusal.js";

interface TextFormat {
  readonly extensions: RegExp;
  /** Tells the format where the name does not, as on standard input. */
  readonly opening?: RegExp;
  readonly load: () => Promise<{ readonly read: TextReader }>;
}

const TEXT_FORMATS: readonly TextFormat[] = [
  { extensions: /^sgml?$/, opening: /^<doc[\s>]/i, load: () => import("./formats/sgml.js") },
  {
    extensions: /^(?:rss|atom|rdf)$/,
    opening: /^<(?:rss|feed|rdf:RDF)[\s>]/,
    load: () => import("./formats/feed.js"),
  },
  {
    extensions: /^x?html?$/,
    opening: /^<(?:!doctype html|html|head|meta|body|main|article|div|p|h1)[\s>]/i,
    load: () => import("./formats/html.js"),
  },
  {
    extensions: /^(?:json|jsonl|ndjson)$/,
    opening: /^(?:(?:\[\s*)?\{\s*"|\[\s*"[^\n]*",)/,
    load: () => import("./formats/json.js"),
  },
  {
    extensions: /^(?:md|markdown|mdown|mkd)$/,
    opening: /^(?:#{1,6} \S|---\n\w+:)/,
    load: () => import("./formats/markdown.js"),
  },
  { extensions: /^(?:csv|tsv|tab)$/, load: () => import("./formats/table.js") },
];

const OTHER_FORMATS: readonly (readonly [extensions: RegExp, problem: string])[] = [
  [/^(?:doc|odt|rtf|pages|pptx?|odp|epub)$/, "Save it as DOCX, PDF or text"],
  [/^(?:xlsx?|ods|numbers)$/, "Save the sheet as CSV (UTF-8)"],
  [/^(?:mhtml?|webarchive|eml|msg)$/, "Save it as HTML or PDF"],
  [/^(?:zip|gz|tgz|tar|bz2|xz|7z|rar)$/, "Unpack it first"],
  [/^(?:png|jpe?g|gif|webp|tiff?|svg|ico|heic)$/, "Run a picture of text through OCR first"],
  [/^(?:css|js|mp[34]|mov|wav|woff2?|exe)$/, "Leave it out"],
];

/** Reads a file in its own format, and loads the code for that format alone. */
export async function readArticles(file: InputFile, options: ReadOptions): Promise<Article[]> {
  const { name, bytes } = file;
  const extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? "";
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (bytes.length === 0) throw refusal(name, "it is empty, so it has no text to summarize.");
  if (signature === "%PDF" || extension === "pdf")
    return (await import("./formats/pdf.js")).read(file, options);
  const remedy = OTHER_FORMATS.find(([extensions]) => extensions.test(extension))?.[1];
  if (remedy) throw refusal(name, `mas does not read .${extension} files. ${remedy}.`);
  if (signature === "PK\x03\x04" || extension === "docx")
    return (await import("./formats/docx.js")).read(file, options);

  const text = await decode(file, options.encoding);
  const start = withoutProlog(text.slice(0, 4096));
  const format =
    TEXT_FORMATS.find(({ extensions }) => extensions.test(extension)) ??
    TEXT_FORMATS.find(({ opening }) => opening?.test(start));
  if (!format && extension === "xml")
    throw refusal(name, "it is XML, but not RSS, Atom or NIST's <DOC>. Export its text as CSV or JSON.");
  const { read } = await (format?.load() ?? import("./formats/plain.js"));
  return read({ name, text }, options);
}

function withoutProlog(start: string): string {
  return start.replace(/^(?:\s|<\?[^>]*>|<!--.*?-->|<!DOCTYPE (?!html)[^>]*>)+/is, "");
}
