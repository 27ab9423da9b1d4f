import type { Conflict, Document, Passage, Summary, SummarySentence } from "@mas/tree";
import { group } from "d3-array";
import { counted } from "./captions.js";

/** A passage with its words. */
export interface Quote extends Passage {
  readonly text: string;
  /** What it gives for the figure of this remark. A passage may have several figures. */
  readonly value?: string;
}

/** One thing that the other documents say of a sentence. */
export interface Remark {
  readonly kind: "support" | "disputed" | "superseded";
  /** In plain words: "4 of 7 sources", "the hospital says 15", "earlier reports: 36, 115". */
  readonly text: string;
  /** The passages behind it, oldest first. */
  readonly quotes: readonly Quote[];
}

/** Support, then for each figure its rival values and its superseded ones. Empty for a method that finds no evidence. */
export function remarksOn(sentence: SummarySentence, { documents }: Summary): Remark[] {
  const byId = new Map(documents.map((document) => [document.id, document]));
  const oldestFirst = <Kind extends Passage>(passages: readonly Kind[] = []): Kind[] =>
    passages.toSorted((a, b) => publishedAt(byId.get(a.document)) - publishedAt(byId.get(b.document)));
  const remark = (kind: Remark["kind"], text: string, passages: readonly Conflict[]): Remark => {
    const quotes = passages.map(({ document, start, end, value }) => {
      const text = byId.get(document)?.text.slice(start, end) ?? "";
      return { document, start, end, text, ...(value && { value }) };
    });
    return { kind, text, quotes };
  };

  const conflicts = oldestFirst(sentence.conflicts);
  const withdrawn = conflicts.filter((conflict) => conflict.withdrawn);
  const standing = conflicts.filter((conflict) => !conflict.withdrawn);
  const differences = [...group(standing, ({ against }) => against)].flatMap(([figure, values]) => {
    const topic = figure ? `on “${figure}”, ` : "";
    const [earlier, rivals] = [
      values.filter((one) => one.superseded),
      values.filter((one) => !one.superseded),
    ];
    const byClaim = group(rivals, (conflict) => claimOf(conflict, byId.get(conflict.document)));
    const superseded = inOrderOfChange(earlier, byId);
    return [
      ...[...byClaim].map(([claim, passages]) => remark("disputed", topic + claim, passages)),
      ...(superseded.length > 0 ? [remark("superseded", topic + historyOf(superseded), superseded)] : []),
    ];
  });
  const retraction = `takes back ${counted(withdrawn.length, "earlier statement")}`;
  if (withdrawn.length > 0) differences.unshift(remark("superseded", retraction, withdrawn));
  const support = supportOf(sentence);
  return support ? [remark("support", support, oldestFirst(sentence.support)), ...differences] : differences;
}

/** Where a day's reports do not all give their times, their values stand in the direction in which the figure went. */
function inOrderOfChange(oldestFirst: readonly Conflict[], byId: ReadonlyMap<string, Document>): Conflict[] {
  const days = group(oldestFirst, ({ document }) => byId.get(document)?.date);
  return [...days.values()].flatMap((reports) => {
    if (reports.every(({ document }) => byId.get(document)?.time)) return reports;
    const hasFallen = reports.every(({ value, against }) => against && amountIn(value) > amountIn(against));
    return reports.toSorted((a, b) => (hasFallen ? -1 : 1) * (amountIn(a.value) - amountIn(b.value)));
  });
}

/** News spells these out. */
const SMALL_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Enough to order the values of one figure. It is 0 for a wording that it cannot read. */
function amountIn(value = ""): number {
  const digits = value.replaceAll(",", "").match(/\d+(?:\.\d+)?/);
  const words = value.toLowerCase().split(" ");
  return digits ? Number(digits[0]) : SMALL_NUMBERS.findIndex((word) => words.includes(word)) + 1;
}

/** A value that opened its own sentence, such as "Three", now stands within one. */
function midSentence(value: string): string {
  return value.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
}

function publishedAt(document: Document | undefined): number {
  const moment = document?.time ?? document?.date ?? "";
  // A time without an offset would be read in the machine's own zone.
  return Date.parse(/T[\d:.]+$/.test(moment) ? `${moment}Z` : moment) || 0;
}

function supportOf({ support = [], sourceCount, source }: SummarySentence): string | undefined {
  if (sourceCount) {
    const { telling, total } = sourceCount;
    // No count is shown for a single source, since the search may have missed others.
    return telling > 1 ? `${telling.toLocaleString("en-US")} of ${counted(total, "source")}` : undefined;
  }
  const others = new Set(support.map(({ document }) => document).filter((id) => id !== source.document));
  return others.size > 0 ? `also in ${counted(others.size, "other document")}` : undefined;
}

function claimOf({ value, speaker }: Conflict, document: Document | undefined): string {
  const who = speaker ?? document?.source ?? "another report";
  // "Said" agrees with any subject, so it serves for one that may be plural.
  const says = /s\b|\b(?:police|and)\b/i.test(who) ? "said" : "says";
  return `${who} ${says} ${midSentence(value ?? "otherwise")}`;
}

function historyOf(superseded: readonly Conflict[]): string {
  const values = [...new Set(superseded.flatMap(({ value }) => (value ? midSentence(value) : [])))];
  const reports = superseded.length === 1 ? "an earlier report" : "earlier reports";
  return values.length > 0 ? `${reports}: ${values.join(", ")}` : `${reports} said otherwise`;
}
