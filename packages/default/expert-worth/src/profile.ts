import { type Classifier, classifyAll, type Line } from "@mas/experts";
import type { RawSentence } from "@mas/tree";
import { describe, type SentenceDescription } from "./alone.js";
import type { Topic } from "./topic.js";
import { contentWords, type Word } from "./words.js";

const JUDGEMENTS = ["opener", "printed", "dangles", "trivia"] as const;

/** The chances that an editor would open with a sentence or print it, that it cannot stand alone, and that it is trivia. */
export type Chances = Readonly<Record<(typeof JUDGEMENTS)[number], number>>;

/** What is known of a line before any draft has it. */
export interface Profile {
  readonly sentence: RawSentence;
  readonly words: readonly Word[];
  /** The `stemId` of each. */
  readonly stems: readonly number[];
  /** Of the whole sentence, as are its chances. */
  readonly measures: SentenceDescription["measures"];
  readonly chances: Chances;
}

function profileOf(
  { sentence, measures, chances }: Omit<Profile, "words" | "stems">,
  words: readonly Word[],
): Profile {
  return { sentence, words, stems: words.map(({ stemId }) => stemId), measures, chances };
}

/** Profiles lines, judging each sentence once. Sentences are judged fastest many at a time. */
export function profiler(
  topic: Topic,
  classifiers: Readonly<Record<keyof Chances, Classifier>>,
): (lines: readonly Omit<Line, "words">[]) => Profile[] {
  const wholes = new Map<RawSentence, Profile>();
  return (lines) => {
    const fresh = [...new Set(lines.map(({ sentence }) => sentence))].filter((each) => !wholes.has(each));
    const words = fresh.map((sentence) => contentWords({ sentence }, topic));
    const rows = fresh.map((sentence, at) => describe(sentence, words[at], topic));
    const [opener, printed, dangles, trivia] = classifyAll(
      JUDGEMENTS.map((name) => classifiers[name]),
      rows,
    );
    for (const [at, sentence] of fresh.entries()) {
      const chances = { opener: opener[at], printed: printed[at], dangles: dangles[at], trivia: trivia[at] };
      wholes.set(sentence, profileOf({ sentence, measures: rows[at].measures, chances }, words[at]));
    }
    return lines.map((line) => {
      const whole = wholes.get(line.sentence) as Profile;
      return line.kept ? profileOf(whole, contentWords(line, topic)) : whole;
    });
  };
}
