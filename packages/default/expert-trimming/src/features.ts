import type { Description } from "@mas/experts";
import { GAP_MEASURES, type JudgedGap, linksOf } from "@mas/guards";
import { isWordlike } from "@mas/tree";
import type { Candidate } from "./candidates.js";

export const MEASURES: readonly string[] = [
  ...GAP_MEASURES,
  "risk",
  "confidence",
  "wordsLeft",
  "share",
  "commas",
  "commasLeft",
  "hostIsName",
  "hostWords",
  "inSubject",
];

/** The guards' description of the gap, with what bears on whether a reader would miss the words. */
export function describe(cut: Candidate, { description, risk }: JudgedGap): Description {
  const { sentence, kind, parent, head, start, end } = cut;
  const { tokens, confidence } = sentence;
  const links = linksOf(sentence);
  const { governor, phrase } = links[head];
  const texts = tokens.map(({ text }) => text);
  const [all, lost] = [texts, texts.slice(start, end)];
  const wordsIn = (some: readonly string[]): number => some.filter(isWordlike).length;
  const commasIn = (some: readonly string[]): number => some.filter((text) => text === ",").length;
  const measures = {
    ...description.measures,
    risk,
    confidence,
    wordsLeft: wordsIn(all) - wordsIn(lost),
    share: wordsIn(lost) / wordsIn(all),
    commas: commasIn(lost),
    commasLeft: commasIn(all) - commasIn(lost),
    hostIsName: tokens[governor].tag.startsWith("NNP"),
    hostWords: wordsIn(texts.slice(parent.start, start)),
    inSubject: links[governor].role === "subject",
  };
  const shape = `${kind} ${phrase.label} in ${parent.label}`;
  const cues = [
    kind,
    shape,
    `${shape} ${tokens[head].tag} on ${tokens[governor].tag}`,
    `${shape} on ${tokens[parent.start].tag} as ${links[governor].role}`,
    `${shape} before ${tokens[end + 1]?.tag}`,
    `${kind} opens ${tokens[start].tag}`,
    // A word that the gap merely holds tells little from so few labels.
    ...description.cues.filter((cue) => !cue.startsWith("holds ")),
  ];
  return { measures, cues };
}
