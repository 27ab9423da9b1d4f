import { countWords, tally } from "@mas/tree";
import { SENTENCE_END } from "../clean/notes.js";
import { isUnpunctuatedText, splitParagraphs } from "../clean/paragraphs.js";
import { endsSentence, tidy } from "../clean/shape.js";
import { looksLikeWire } from "../clean/wire.js";
import { isHeading, type Paragraph, textsOf, unmarked } from "../paragraph.js";

const CLOCK = String.raw`(?:\d\d?:){1,2}\d\d(?:[.,]\d+)?`;
/** A time in brackets, or with seconds, or alone on its line. "9:30 is too early" has none. */
const TIMESTAMP = new RegExp(
  String.raw`^(?:[[(]${CLOCK}(?: --> ${CLOCK})?[\])]|\d\d?:\d\d:\d\d(?:[.,]\d+)?(?: --> ${CLOCK})?|${CLOCK}$)\s*`,
);
const NAME_PART = String.raw`[\p{L}\d.'’_-]{0,30}`;
const NAME = String.raw`\p{Lu}${NAME_PART}(?: (?:(?:d['’])?[\p{Lu}\d]${NAME_PART}|de|da|van|von)){0,5}`;
/** "Ana:", "Ana Ruiz (Finance):", "Ana [12:30]:", or "Ana Ruiz 12:30" on a line of its own. */
const LABEL = new RegExp(
  String.raw`^(?<name>${NAME})(?:, ${NAME})?(?: \(\D[^()]{0,120}\))?(?:\s+[[(]?(?<clock>${CLOCK})[\])]?(?::\s+|:?$)|:(?:\s+|$))`,
  "u",
);
/** What people say has "I", "we" or a question in it. What follows "Note:" or "Fixed:" seldom does. */
const SPOKEN = /\b(?:I|[Ww]e)\b|\?/;
const LEAST_SPOKEN_SHARE = 0.1;
const LONGEST_MEAN_TURN = 300;

/** A line of a transcript, or a cue's. */
export interface Line extends Paragraph {
  /** The speaker that it names. They go on speaking until another is named. */
  readonly speaker?: string;
}

/** The statements in these lines, with their speakers and times, if they are a transcript. */
export function transcriptIn(written: readonly Paragraph[]): Paragraph[] | undefined {
  const marked = written.filter(({ text }) => text.includes(":"));
  if (marked.length < 2) return undefined;
  const isTimed = marked.filter(({ text }) => TIMESTAMP.test(text)).length >= 2;
  // Most texts have too few speaker labels and return here, before their words are counted.
  const labels = marked.filter(({ text }) => LABEL.test(text)).length;
  if (!isTimed && (labels < 2 || labels * LONGEST_MEAN_TURN < written.length)) return undefined;
  // An agency's questions and answers need the clean-up of wire copy.
  if (looksLikeWire(textsOf(written))) return undefined;
  const tidied = written.map((line) => ({ ...line, text: tidy(line.text) }));
  const lines = withSpeakers(isTimed ? tidied.map(withTime) : tidied);
  const first = lines.findIndex(({ speaker, seconds }) => speaker !== undefined || seconds !== undefined);
  if (first < 0) return undefined;
  const front = written.slice(0, first);
  return [
    ...(front.some(isHeading) ? front : unmarked(splitParagraphs(textsOf(front).join("\n")))),
    ...statementsOf(lines.slice(first)),
  ];
}

function withTime(line: Paragraph): Line {
  const stamp = TIMESTAMP.exec(line.text)?.[0];
  return stamp ? { text: line.text.slice(stamp.length), seconds: secondsOf(stamp) } : line;
}

/** The first time in `text`. */
export function secondsOf(text: string): number {
  const parts = (new RegExp(CLOCK).exec(text)?.[0] ?? "0").replace(",", ".").split(":");
  return parts.reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

/** Takes the labels off the lines, if they name people who take turns. */
export function withSpeakers(lines: readonly Line[]): readonly Line[] {
  const labelled = lines.map((line): Line => {
    const label = isHeading(line) || line.speaker ? null : LABEL.exec(line.text);
    if (!label?.groups) return line;
    const { name, clock } = label.groups;
    return {
      text: line.text.slice(label[0].length),
      speaker: name,
      seconds: clock ? secondsOf(clock) : line.seconds,
    };
  });
  const counts = tally(labelled.map(({ speaker }) => speaker));
  // "Date:" and "Present:" may stand above the first speaker.
  const first = labelled.findIndex(
    ({ speaker, text, seconds }) =>
      speaker && (counts.get(speaker) !== 1 || endsSentence(text) || seconds !== undefined),
  );
  const named = [...lines.slice(0, first), ...labelled.slice(first)];
  return first >= 0 && isConversation(named) ? named : lines;
}

function isConversation(lines: readonly Line[]): boolean {
  const turns: { readonly opening: string; words: number }[] = [{ opening: "", words: 0 }];
  for (const [at, { speaker, text }] of lines.entries()) {
    if (speaker) turns.push({ opening: text || (lines[at + 1]?.text ?? ""), words: 0 });
    turns[turns.length - 1].words += countWords(text);
  }
  const [front, ...spoken] = turns;
  const words = turns.reduce((sum, turn) => sum + turn.words, 0);
  const named = lines.filter(({ speaker }) => speaker);
  const speakers = new Set(named.map(({ speaker }) => speaker)).size;
  const comesBack = speakers < named.length;
  // An article may quote an exchange, and then go on in its own voice.
  const isThroughout = Math.max(front.words, spoken[spoken.length - 1].words - LONGEST_MEAN_TURN) < words / 4;
  if (named.every(({ seconds }) => seconds !== undefined))
    return comesBack || (speakers > 1 && lines[0].speaker !== undefined);
  return (
    comesBack &&
    speakers > 1 &&
    isThroughout &&
    words <= spoken.length * LONGEST_MEAN_TURN &&
    spoken.filter(({ opening }) => SPOKEN.test(opening)).length >= spoken.length * LEAST_SPOKEN_SHARE
  );
}

/** A sentence runs on from line to line. It has the time of the line in which it starts. */
export function statementsOf(lines: readonly Line[]): Paragraph[] {
  const isUnpunctuated = isUnpunctuatedText(textsOf(lines.slice(0, 2000)).join("\n"));
  const statements: Paragraph[] = [];
  let [turn, seconds, said]: [Paragraph["turn"], number | undefined, string] = [{}, undefined, ""];
  let isOpen = false;
  for (const line of lines) {
    if (isHeading(line)) {
      statements.push(line);
      isOpen = false;
      continue;
    }
    if (line.speaker !== undefined && line.speaker !== turn?.speaker)
      [turn, isOpen, said] = [line.speaker ? { speaker: line.speaker } : {}, false, ""];
    seconds = line.seconds ?? seconds;
    let text = spokenIn(line.text);
    // Rolling captions show each line twice.
    if (text === "" || (text === said && seconds !== undefined)) continue;
    said = text;
    if (isOpen) {
      const [ending] = text.split(SENTENCE_END, 1);
      const open = statements[statements.length - 1];
      statements[statements.length - 1] = { ...open, text: `${open.text} ${ending}` };
      text = text.slice(ending.length + 1);
    }
    if (text !== "") statements.push({ text, turn, seconds });
    isOpen = !isUnpunctuated && (!endsSentence(said) || /\b(?:Mrs?|Ms|Dr|St)\.$/.test(said));
  }
  return statements;
}

/** Without the transcriber's notes of sounds, and without the spaces that a corpus puts around its tokens. */
function spokenIn(text: string): string {
  return text
    .replace(/ ?\{disfmarker\}/g, "—")
    .replace(
      /\{\w+\}|\[(?:music|applause|laugh\w*|inaudible|crosstalk|silence|blank_audio)[^[\]]{0,20}\]/gi,
      "",
    )
    .replace(/ +(?=[.,?!](?: |$)|(?:'(?:s|re|m|ve|ll|d)|n't)\b)/g, "")
    .replace(/^[\s—.,]+(?!\d)/, "")
    .trim();
}
