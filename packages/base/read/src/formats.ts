import { MasError } from "@mas/tree";
import type { Article, BinaryReader, TextReader } from "./article.js";
import { endsSentence } from "./clean/shape.js";
import { decode } from "./decode.js";
import { webAddress } from "./links.js";
import type { InputFile, ReadOptions } from "./options.js";
import { isProse, isTextName } from "./records/fields.js";
import { NoText, refusal } from "./refusal.js";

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
    opening: /^<(?:\w+:)?(?:rss|feed|RDF)[\s>]/,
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
  {
    extensions: /^(?:srt|vtt|sbv)$/,
    opening: /^(?:WEBVTT\b|(?:\d+ *\n)?[\d:.,]{8,12} --> \d)/,
    load: () => import("./formats/subtitles.js"),
  },
  { extensions: /^(?:csv|tsv|tab)$/, load: () => import("./formats/table.js") },
];

const OTHER_FORMATS: readonly (readonly [extensions: RegExp, problem: string])[] = [
  [/^(?:doc|odt|rtf|pages|pptx?|odp|epub)$/, "Save it as DOCX, PDF or text"],
  [/^(?:xlsx?|ods|numbers)$/, "Save the sheet as CSV (UTF-8)"],
  [/^(?:mhtml?|webarchive)$/, "Save it as HTML or PDF"],
  [/^(?:msg|pst)$/, "Save the mail as EML or mbox"],
  [/^opml$/, "It lists feeds: name it on the command line to fetch them"],
  [/^(?:zip|gz|tgz|tar|bz2|xz|7z|rar)$/, "Unpack it first"],
  [/^(?:png|jpe?g|gif|webp|tiff?|svg|ico|heic)$/, "Run a picture of text through OCR first"],
  [/^(?:css|js|mp[34]|mov|wav|woff2?|exe)$/, "Leave it out"],
];

/** An mbox's first line, or a header with a field that only mail programs write. */
const MAIL =
  /^From \S.*\d:\d\d.*\r?\n[\w-]+:|^(?:(?:[\w-]+:|[ \t]).*\r?\n)*(?:MIME-Version|Message-ID|Return-Path): /i;

/** Reads a file in its own format, and loads the code for that format alone. */
export async function articlesIn(file: InputFile, options: ReadOptions): Promise<Article[]> {
  if (file.bytes.length === 0) throw new NoText(file.name, "it is empty, so it has no text to summarize.");
  const read = await readerFor(file, options);
  const articles = await read(file, options).catch((cause) => {
    // Code that would not load is no fault of the file's.
    if (cause instanceof MasError || /\bmodule\b/i.test(`${cause}`)) throw cause;
    // One odd file must not end the reading of a folder.
    throw refusal(file.name, `its reader failed (${cause}). Save it again, or as text.`, cause);
  });
  const isWholeFile = articles.length === 1 && articles[0].isTeaser === undefined;
  return isWholeFile ? [{ ...articles[0], url: articles[0].url ?? webAddress(file.url) }] : articles;
}

async function readerFor(file: InputFile, options: ReadOptions): Promise<BinaryReader> {
  const { bytes, ...about } = file;
  const { name } = file;
  const extension = extensionOf(file);
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === "%PDF" || extension === "pdf") return (await import("./formats/pdf.js")).read;
  const remedy = OTHER_FORMATS.find(([extensions]) => extensions.test(extension))?.[1];
  if (remedy) throw refusal(name, `mas does not read .${extension} files. ${remedy}.`);
  if (signature === "PK\x03\x04" || extension === "docx") return (await import("./formats/docx.js")).read;
  if (/^(?:eml|mbox|mbx)$/.test(extension) || MAIL.test(String.fromCharCode(...bytes.subarray(0, 4096))))
    return (await import("./formats/mail.js")).read;

  const isPage = /^x?html?$/.test(extension);
  const text = await decode(file, options.encoding, isPage);
  if (!/\S/.test(text)) throw new NoText(name, "it has no text to summarize.");
  const start = withoutProlog(text.slice(0, 4096));
  const named = TEXT_FORMATS.find(({ extensions }) => extensions.test(extension));
  const opened = TEXT_FORMATS.find(({ opening }) => opening?.test(start));
  // Servers send feeds as text/html, and error pages in their place.
  const format = file.contentType && start.startsWith("<") ? (opened ?? named) : (named ?? opened);
  if (!format && extension === "xml")
    throw refusal(name, "it is XML, but not RSS, Atom or NIST's <DOC>. Export its text as CSV or JSON.");
  const isTable = !format && extension === "" && opensAsTable(start, options);
  const { read } = await (format?.load() ??
    (isTable ? import("./formats/table.js") : import("./formats/plain.js")));
  return () => read({ ...about, text }, options);
}

/** A media type's last word is the extension, or leads to it: text/html, application/rss+xml, image/png. */
function extensionOf({ name, url, contentType = "" }: InputFile): string {
  const [, subtype = "", suffix] = /^\s*\w+\/(?:x-)?([\w.-]+)(\+json)?/.exec(contentType.toLowerCase()) ?? [];
  const typed = suffix ? "json" : subtype.replace("tab-separated-values", "tsv");
  const isText = typed === "xml" || TEXT_FORMATS.some(({ extensions }) => extensions.test(typed));
  if (isText || OTHER_FORMATS.some(([extensions]) => extensions.test(typed))) return typed;
  const path = url ? name.replace(/^\w+:\/\/[^/]*|[?#].*/g, "") : name;
  return /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? "";
}

/** A header is a row of short names, one of which names a text. It may stand under a title. */
function opensAsTable(start: string, options: ReadOptions): boolean {
  const isHeader = (cells: readonly string[]): boolean =>
    cells.length > 1 && !cells.some(isProse) && cells.some((cell) => isTextName(cell, options));
  const lines = start.split("\n", 5).slice(0, -1);
  return lines.some((line) => !endsSentence(line) && isHeader(line.split(/[,;\t|]/)));
}

function withoutProlog(start: string): string {
  return start.replace(/^(?:\s|<\?[^>]*>|<!--.*?-->|<!DOCTYPE (?!html)[^>[]*(?:\[.*?\]\s*)?>)+/is, "");
}
