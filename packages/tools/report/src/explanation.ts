import type { Summary, SummarySentence } from "@mas/tree";
import {
  alertsOf,
  changesOf,
  figure,
  mainConcepts,
  methodOf,
  scoresOf,
  textOf,
  verdictOn,
} from "./captions.js";
import { citationsOf, citedParagraphs, citedSentence, numbersOf } from "./citations.js";
import { remarksOn } from "./evidence.js";
import { type SourcePiece, sourcePieces } from "./pieces.js";
import { printable } from "./printable.js";
import { joined, type Run, type Style, type TerminalOptions, wrapper } from "./terminal.js";

const NARROWEST = 40;
const BAR = 16;
const LEGEND = "In the sources, [-this-] was dropped and {+this+} was put in.";

/** Each sentence with its source, its evidence, the rules applied and each expert's score, then the drafts and the main concepts. */
export function toExplanation(summary: Summary, { color = false, width = 80 }: TerminalOptions = {}): string {
  const lines = wrapper(Math.max(width, NARROWEST), color);
  const row: typeof lines = (name, text, style) => lines(`    ${name.padEnd(8)}`, text, style);
  const citations = citationsOf(summary);
  // A conflict is quoted, so that the reader can judge it. Support may run to hundreds of passages, and is only cited.
  const evidenceOf = (sentence: SummarySentence): string[] =>
    remarksOn(sentence, summary).flatMap(({ kind, text, quotes }) => {
      if (kind === "support")
        return row("told by", `${text} [${numbersOf([sentence.source, ...quotes], citations)}]`);
      const quoted = quotes.map((quote) => `[${numbersOf([quote], citations)}] ${quote.text}`);
      return [...row("differs", text), ...quoted.flatMap((quote) => row("", quote, "faint"))];
    });
  const sentences = summary.sentences.map((sentence) => {
    const runs = sourcePieces(sentence).flatMap((piece) => runsOf(piece, color));
    return [
      ...lines("• ", citedSentence(sentence, citations), "strong"),
      ...(isChanged(sentence) ? row("source", runs) : row("source", "word for word", "faint")),
      ...sentence.rules.flatMap((rule) => row("rule", rule)),
      ...row("edits", changesOf(sentence).join(", ")),
      ...row("scores", scoresOf(sentence).join(", ")),
      ...evidenceOf(sentence),
    ];
  });
  const sources = [...citations.values()].flatMap(({ number, label, url }) =>
    lines(`[${number}] `, url ? `${label} ${url}` : label),
  );
  const { caption, concepts } = mainConcepts(summary);
  const chart = concepts.flatMap(({ text, weight, covered, share }) => {
    const bar = (covered ? "█" : "░").repeat(Math.max(1, Math.round(share * BAR))).padEnd(BAR);
    return lines(
      `  ${covered ? "✓" : "·"} ${bar} `,
      `${text} (${figure(weight)})`,
      covered ? "added" : "faint",
    );
  });
  const drafts = (summary.drafts ?? []).map((draft, at, all) => [
    ...lines(`Draft ${at + 1}  `, verdictOn(draft, all), "strong"),
    ...(draft.isPrinted ? [] : lines("    ", textOf(draft.sentences), "faint")),
  ]);
  const legend = !color && summary.sentences.some(isChanged) ? lines("", LEGEND) : [];
  const notes = summary.notes.flatMap((note) => lines("Note: ", note));
  return joined([
    alertsOf(summary).flatMap((alert) => lines("", alert, "strong")),
    ...citedParagraphs(summary).map((paragraph) => lines("", paragraph)),
    sources,
    [...lines("", methodOf(summary), "faint"), ...notes, ...legend],
    ...sentences,
    ...drafts,
    chart.length > 0 ? [caption, ...chart] : [],
  ]);
}

function isChanged(sentence: SummarySentence): boolean {
  return printable(sentence.source.text) !== printable(sentence.text);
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
