import type { Summary, SummarySentence } from "@mas/tree";
import {
  changesOf,
  citedDocuments,
  coverageOf,
  factsOf,
  figure,
  mainConcepts,
  namesOf,
  scoresOf,
} from "./captions.js";
import { type SourcePiece, sourcePieces } from "./pieces.js";
import { printable } from "./printable.js";
import { type Run, type Style, wrap } from "./terminal.js";

export interface ExplanationOptions {
  /** Use the terminal's colours and strike-through. Off by default. */
  readonly color?: boolean;
  /** Columns to wrap at. The default is 80. */
  readonly width?: number;
}

const NARROWEST = 40;
const BAR = 16;

/** Each sentence with its source, the rules applied and each expert's score, then the main concepts. */
export function toExplanation(
  summary: Summary,
  { color = false, width = 80 }: ExplanationOptions = {},
): string {
  const lines = (label: string, runs: readonly Run[]): string[] =>
    wrap(label, runs, Math.max(width, NARROWEST), color);
  const documents = citedDocuments(summary);
  const sentences = summary.sentences.map((sentence, at) => [
    ...lines(`[${at + 1}] `, [{ text: sentence.text, style: "strong" }]),
    ...lines(label("from"), [{ text: namesOf(documents[at]).join(", ") }]),
    ...detailsOf(sentence, color).flatMap(([name, runs]) => lines(label(name), runs)),
  ]);
  const concepts = mainConcepts(summary);
  const chart = concepts.flatMap(({ text, weight, covered, share }) => {
    const bar = (covered ? "█" : "░").repeat(Math.max(1, Math.round(share * BAR))).padEnd(BAR);
    const style: Style = covered ? "added" : "faint";
    return lines(`  ${covered ? "✓" : "·"} ${bar} `, [{ text: `${text} (${figure(weight)})`, style }]);
  });
  const hasMarks = !color && summary.sentences.some(isChanged);
  const blocks = [
    lines("", [{ text: summary.text }]),
    [
      ...lines("", [{ text: factsOf(summary).join(", "), style: "faint" }]),
      ...summary.notes.flatMap((text) => lines("Note: ", [{ text }])),
      ...(hasMarks
        ? lines("", [{ text: "In the sources, [-this-] was dropped and {+this+} was put in." }])
        : []),
    ],
    ...sentences,
    ...(chart.length > 0 ? [[`Main concepts: ${coverageOf(concepts)}`, ...chart]] : []),
  ];
  return `${blocks.map((block) => block.join("\n")).join("\n\n")}\n`;
}

function label(name: string): string {
  return `    ${name.padEnd(8)}`;
}

function isChanged(sentence: SummarySentence): boolean {
  return printable(sentence.source.text) !== printable(sentence.text);
}

function detailsOf(sentence: SummarySentence, color: boolean): [label: string, runs: Run[]][] {
  const source: Run[] = isChanged(sentence)
    ? sourcePieces(sentence).flatMap((piece) => runsOf(piece, color))
    : [{ text: "word for word", style: "faint" }];
  const listed = (name: string, items: readonly string[]): [string, Run[]][] =>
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
