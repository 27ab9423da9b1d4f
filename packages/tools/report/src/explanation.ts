import type { Summary, SummarySentence } from "@mas/tree";
import {
  alertsOf,
  changesOf,
  coverageOf,
  figure,
  mainConcepts,
  methodOf,
  paragraphsOf,
  scoresOf,
  verdictOn,
} from "./captions.js";
import { type Citations, citationsOf, numbersOf, referenceOf } from "./citations.js";
import { type Remark, remarksOn } from "./evidence.js";
import { type SourcePiece, sourcePieces } from "./pieces.js";
import { printable } from "./printable.js";
import { type Run, type Style, wrap } from "./terminal.js";

export interface ExplanationOptions {
  /** Use the terminal's colours and strike-through. Off by default. */
  readonly color?: boolean;
  /** Columns to wrap at. The default is 80. */
  readonly width?: number;
}

type Row = [label: string, runs: Run[]];

const NARROWEST = 40;
const BAR = 16;

/** Each sentence with its source, its evidence, the rules applied and each expert's score, then the drafts and the main concepts. */
export function toExplanation(
  summary: Summary,
  { color = false, width = 80 }: ExplanationOptions = {},
): string {
  const lines = (label: string, runs: readonly Run[]): string[] =>
    wrap(label, runs, Math.max(width, NARROWEST), color);
  const citations = citationsOf(summary);
  const cited = (sentence: SummarySentence): string =>
    `${sentence.text} [${referenceOf(sentence, citations)}]`;
  const sentences = summary.sentences.map((sentence) => {
    const details = [
      ...detailsOf(sentence, color),
      ...remarksOn(sentence, summary).flatMap((remark) => rowsOf(remark, sentence, citations)),
    ];
    return [
      ...lines("• ", [{ text: cited(sentence), style: "strong" }]),
      ...details.flatMap(([name, runs]) => lines(`    ${name.padEnd(8)}`, runs)),
    ];
  });
  const sources = [...citations.values()].flatMap(({ number, label, url }) =>
    lines(`[${number}] `, [{ text: url ? `${label} ${url}` : label }]),
  );
  const concepts = mainConcepts(summary);
  const chart = concepts.flatMap(({ text, weight, covered, share }) => {
    const bar = (covered ? "█" : "░").repeat(Math.max(1, Math.round(share * BAR))).padEnd(BAR);
    const style: Style = covered ? "added" : "faint";
    return lines(`  ${covered ? "✓" : "·"} ${bar} `, [{ text: `${text} (${figure(weight)})`, style }]);
  });
  const drafts = (summary.drafts ?? []).map((draft, at, all) => [
    ...lines(`Draft ${at + 1}  `, [{ text: verdictOn(draft, all), style: "strong" }]),
    ...(draft.isPrinted
      ? []
      : lines("    ", [{ text: draft.sentences.map(({ text }) => text).join(" "), style: "faint" }])),
  ]);
  const hasMarks = !color && summary.sentences.some(isChanged);
  const blocks = [
    alertsOf(summary).flatMap((text) => lines("", [{ text, style: "strong" }])),
    ...paragraphsOf(summary).map((paragraph) => lines("", [{ text: paragraph.map(cited).join(" ") }])),
    sources,
    [
      ...lines("", [{ text: methodOf(summary), style: "faint" }]),
      ...summary.notes.flatMap((text) => lines("Note: ", [{ text }])),
      ...(hasMarks
        ? lines("", [{ text: "In the sources, [-this-] was dropped and {+this+} was put in." }])
        : []),
    ],
    ...sentences,
    ...drafts,
    ...(chart.length > 0 ? [[`Main concepts: ${coverageOf(concepts)}`, ...chart]] : []),
  ].filter((block) => block.length > 0);
  return `${blocks.map((block) => block.join("\n")).join("\n\n")}\n`;
}

/** A conflict is quoted, so that the reader can judge it. Support may run to hundreds of passages, and is only cited. */
function rowsOf({ kind, text, quotes }: Remark, { source }: SummarySentence, citations: Citations): Row[] {
  const numbers = numbersOf([source, ...quotes], citations).join(", ");
  if (kind === "support") return [["told by", [{ text: `${text} [${numbers}]` }]]];
  return [
    ["differs", [{ text }]],
    ...quotes.map(
      (quote): Row => ["", [{ text: `[${numbersOf([quote], citations)}] ${quote.text}`, style: "faint" }]],
    ),
  ];
}

function isChanged(sentence: SummarySentence): boolean {
  return printable(sentence.source.text) !== printable(sentence.text);
}

function detailsOf(sentence: SummarySentence, color: boolean): Row[] {
  const source: Run[] = isChanged(sentence)
    ? sourcePieces(sentence).flatMap((piece) => runsOf(piece, color))
    : [{ text: "word for word", style: "faint" }];
  const listed = (name: string, items: readonly string[]): Row[] =>
    items.length > 0 ? [[name, [{ text: items.join(", ") }]]] : [];
  return [
    ["source", source],
    ...sentence.rules.flatMap((rule) => listed("rule", [rule])),
    ...listed("edits", changesOf(sentence)),
    ...listed("scores", scoresOf(sentence)),
  ];
}

/** Without colour, the marks are those of `git diff --word-diff`. */
function runsOf(piece: SourcePiece, color: boolean): Run[] {
  if (piece.kind === "kept") return [{ text: piece.text }];
  const marked = (text: string, style: Style, open: string, close: string): Run[] =>
    text === "" ? [] : [{ text: color ? text : open + text + close, style }];
  return [
    ...marked(piece.text, "dropped", "[-", "-]"),
    ...marked(piece.kind === "edited" ? piece.replacement : "", "added", "{+", "+}"),
  ];
}
