import { compareStatements } from "@mas/facts";
import { splitSentences } from "@mas/parser";
import { noticeKindOf } from "@mas/text";
import type { Document, RawSentence } from "@mas/tree";
import { isAside } from "./asides.js";

/** A sentence in which a few words were changed. */
export interface Rewording {
  readonly before: RawSentence;
  readonly after: RawSentence;
  /** The words that differ, as each version has them. */
  readonly was: string;
  readonly now: string;
}

/** How one version of an article differs from the one before. Typography and time stamps are no difference. */
export interface Difference {
  /** The outlet's new notices of a correction or a retraction. */
  readonly notices: readonly RawSentence[];
  readonly rewordings: readonly Rewording[];
  readonly added: readonly RawSentence[];
  readonly removed: readonly RawSentence[];
  /** The share of the earlier version's sentences that are still there, as they were or reworded. */
  readonly keptShare: number;
}

/** A Chinese or Japanese character counts as a word. */
const WORD = /[\u3040-\u30ff\u3400-\u9fff]|[\p{L}\p{M}\p{N}]+(?:[.,]\d+)*(?:['’]t\b)?|[%\p{Sc}]/gu;
/** A menu, a byline or a link to another article has no stop. */
const STOP = /\p{Sentence_Terminal}\P{L}{0,3}$/u;
/** Two sentences are versions of one if each has this share of its words in the other. */
const SHARED_WORDS = 0.6;
const SURE = 0.9;
/** Past this many new sentences, an article was written anew, and its sentences are not paired. */
const MAX_PAIRED = 200;

export function wordsOf(text: string): string[] {
  return text.toLowerCase().replaceAll("’", "'").match(WORD) ?? [];
}

export function differenceOf(before: Document, after: Document): Difference {
  const [earlier, later] = [before, after].map((version) => splitSentences([version]));
  let [gone, come] = [missingFrom(later, earlier), missingFrom(earlier, later)];
  // New typography may move the ends of sentences.
  if (gone.map(keyOf).join("") === come.map(keyOf).join("")) [gone, come] = [[], []];
  const notices = noticesAmong(come);
  const [added, removed] = [come, gone].map(
    (sentences) => new Set(sentences.filter((one) => !notices.includes(one) && !isAside(one.text))),
  );
  const rewordings: Rewording[] = [];
  for (const sentence of added.size > MAX_PAIRED ? [] : added) {
    const old = [...removed].find((one) => isCutShort(one, sentence) || isAlike(one, sentence));
    if (!old) continue;
    removed.delete(old);
    added.delete(sentence);
    if (!isCutShort(old, sentence)) rewordings.push(rewordingOf(old, sentence));
  }
  const isEnglish = (after.language ?? "en") === "en";
  const hasStop = ({ text }: RawSentence): boolean => STOP.test(text);
  return {
    notices,
    rewordings: rewordings.filter(
      (one) => (hasStop(one.after) || later.length === 1) && !(isEnglish && saysTheSame(one)),
    ),
    added: [...added].filter(hasStop),
    removed: [...removed].filter(hasStop),
    keptShare: 1 - removed.size / Math.max(1, earlier.length),
  };
}

/** A mended slip of the keys, such as "recieve" or "occured", or a wording that implies the other and follows from it. */
function saysTheSame({ before, after, was, now }: Rewording): boolean {
  const [old, fresh] = [was, now].map((word) => [...word.replace(/(.)\1/g, "$1")].sort().join(""));
  if (/^\p{Ll}{7,}$/u.test(was) && old === fresh) return true;
  const implies = (one: RawSentence, other: RawSentence): boolean =>
    compareStatements(one.tokens, other.tokens).implies >= SURE;
  return implies(before, after) && implies(after, before);
}

function keyOf({ text }: RawSentence): string {
  return wordsOf(text).join("");
}

function missingFrom(version: readonly RawSentence[], sentences: readonly RawSentence[]): RawSentence[] {
  const keys = new Set(["", ...version.map(keyOf)]);
  return sentences.filter((sentence) => !keys.has(keyOf(sentence)));
}

/** A notice runs to the end of its paragraph. One that is only a heading takes the next paragraph too. */
function noticesAmong(sentences: readonly RawSentence[]): RawSentence[] {
  const notices: RawSentence[] = [];
  for (const sentence of sentences) {
    const last = notices.at(-1);
    const follows =
      last?.index === sentence.index - 1 &&
      (last.paragraph === sentence.paragraph || wordsOf(last.text).length === 1);
    if (follows || noticeKindOf(sentence.text)) notices.push(sentence);
  }
  return notices;
}

/** A teaser may end in the middle of a sentence. */
function isCutShort(one: RawSentence, other: RawSentence): boolean {
  const [short, long] = one.text.length < other.text.length ? [one, other] : [other, one];
  return (!STOP.test(short.text) || /\.\.\.\W*$/.test(short.text)) && keyOf(long).startsWith(keyOf(short));
}

function isAlike(one: RawSentence, other: RawSentence): boolean {
  const [ones, others] = [one, other].map(({ text }) => new Set(wordsOf(text)));
  const shared = [...ones].filter((word) => others.has(word)).length;
  return shared >= SHARED_WORDS * Math.max(ones.size, others.size);
}

/** The stretch from the first word that differs to the last. An insertion is shown with the word before it. */
function rewordingOf(before: RawSentence, after: RawSentence): Rewording {
  const [old, fresh] = [before, after].map(({ text }) => text.split(/\s+/));
  const isSame = (at: number): boolean => `${wordsOf(old.at(at) ?? "")}` === `${wordsOf(fresh.at(at) ?? "")}`;
  const most = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < most && isSame(head)) head++;
  while (head + tail < most && isSame(-1 - tail)) tail++;
  if (head + tail === most) [head, tail] = [Math.max(0, head - 1), Math.max(0, tail - 1)];
  const changed = (words: string[]): string => words.slice(head, words.length - tail).join(" ");
  const [was, now] = [old, fresh].map((words) => changed(words).replace(/[,.;:]$/, ""));
  return { before, after, was, now };
}
