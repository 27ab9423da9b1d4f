import {
  type Derivation,
  type Forest,
  isWordlike,
  pairMarks,
  type Sentence,
  type TokenEdit,
} from "@mas/tree";
import type { Kept } from "./match.js";

const SEPARATOR = /[,;:—]|--|(?:^|\s)[-–_](?:\s|$)/;
const END_MARK = /^[.?!…]+$/;
/** These belong to the word that they touch: "$5", "-3", "5%", "workers'". */
const PREFIX = /^[\p{S}#-]+$/u;
const SUFFIX = /^[\p{S}%‰'’]+$/u;

/**
 * The kept words with their punctuation. The editor decides whether a comma or a dash parts two words. Quotation
 * marks, signs and the closing mark are the source's, since they change what is said.
 */
export function punctuated(forest: Forest, kept: readonly Kept[]): Derivation {
  const { sentence } = forest;
  const { tokens } = sentence;
  const printed = new Set(kept.flatMap(({ start, end }) => range(start, end)));
  const edits = new Map(kept.flatMap(({ start, edit }) => (edit ? [[start, edit] as const] : [])));
  const reword = ({ start, end, edit }: Kept, change: (text: string) => string): void => {
    const { text, reason } = edits.get(start) ?? edit ?? { text: tokens[start].text, reason: "punctuation" };
    edits.set(start, { start, end, text: change(text), reason });
  };

  for (const [at, unit] of kept.entries()) {
    const previous: Kept | undefined = kept[at - 1];
    const between = range(previous?.end ?? 0, unit.start);
    // A full stop at a cut would make two sentences of one, so it becomes a semicolon.
    const stop = previous && /\.\s/.test(unit.marksBefore) && !tokens[previous.end - 1].text.endsWith(".");
    const wanted = SEPARATOR.exec(unit.marksBefore)?.[0].trim() ?? (stop ? ";" : undefined);
    const isOwnComma = wanted === "," && between.every((mark) => isOptional(sentence, mark));
    if (!unit.followsCut && !isOwnComma) {
      for (const mark of between) if (wanted || !isOptional(sentence, mark)) printed.add(mark);
    } else if (previous && wanted && !previous.edit?.text.endsWith(",")) {
      const mark = between.find((each) => tokens[each].text === wanted);
      if (mark !== undefined) printed.add(mark);
      else reword(previous, (text) => text + (/[,;:]/.test(wanted) ? wanted : ","));
    }
  }
  for (const mark of [...signsOf(sentence, kept), ...closingMarks(sentence)]) printed.add(mark);
  settlePairs(sentence, kept, printed);

  const [opens, closes] = addedQuotationMarks(forest);
  if (opens) reword(kept[0], (text) => opens + text[0].toUpperCase() + text.slice(1));
  if (closes && printed.has(closes.start)) edits.set(closes.start, closes);
  else if (closes) reword(kept[kept.length - 1], (text) => text + closes.text.slice(-1));
  return {
    forest: { ...forest, edits: [...edits.values()] },
    nodes: forest.leaves.filter(({ token }) => printed.has(token)),
  };
}

function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}

/** A comma, or a dash that does not join two words. */
function isOptional({ tokens }: Sentence, at: number): boolean {
  const isSpaced = tokens[at - 1]?.end !== tokens[at].start && tokens[at + 1]?.start !== tokens[at].end;
  return /^(?:,|—|--+)$/.test(tokens[at].text) || (isSpaced && /^[-–_]$/.test(tokens[at].text));
}

function signsOf({ tokens }: Sentence, kept: readonly Kept[]): number[] {
  const touches = (left: number): boolean => left >= 0 && tokens[left].end === tokens[left + 1]?.start;
  return kept.flatMap(({ start, end }) => {
    const signs: number[] = [];
    for (let at = start - 1; touches(at) && PREFIX.test(tokens[at].text); at--) {
      const joinsWords =
        tokens[at].text.startsWith("-") && touches(at - 1) && isWordlike(tokens[at - 1].text);
      if (!joinsWords) signs.push(at);
    }
    if (tokens[start - 1]?.tag === "$" && !isWordlike(tokens[start - 1].text)) signs.push(start - 1);
    const next = tokens[end]?.text ?? "";
    if (next === "%" || next === "?" || (touches(end - 1) && SUFFIX.test(next))) signs.push(end);
    return signs;
  });
}

/** The stop after the sentence's last word. */
function closingMarks({ tokens }: Sentence): number[] {
  const lastWord = tokens.findLastIndex(({ text }) => isWordlike(text));
  return range(lastWord + 1, tokens.length).filter((at) => END_MARK.test(tokens[at].text));
}

/** A quotation keeps its marks while it keeps a word. Brackets also go if the editor opened them up at a cut. */
function settlePairs({ tokens }: Sentence, kept: readonly Kept[], printed: Set<number>): void {
  for (const { kind, open, close } of pairMarks(tokens)) {
    const first = kept.find(({ start }) => start > (open ?? -1) && start < (close ?? Infinity));
    const stays = first && (kind === "quotation" || !first.followsCut || /[([{]/.test(first.marksBefore));
    for (const mark of [open, close]) if (mark !== undefined) printed[stays ? "add" : "delete"](mark);
  }
}

/** The marks that an expert put around a sentence from the middle of a quotation. */
function addedQuotationMarks({ sentence, edits }: Forest): [opens?: string, closes?: TokenEdit] {
  const marks = edits.filter(({ reason }) => reason === "punctuation");
  return [
    marks.find(({ start }) => start === 0)?.text.match(/^["“]/)?.[0],
    marks.find(({ end, text }) => end === sentence.tokens.length && /["”]$/.test(text)),
  ];
}
