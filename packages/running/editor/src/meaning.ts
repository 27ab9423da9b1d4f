import type { Guards, LossKind } from "@mas/guards";
import type { Sentence } from "@mas/tree";

const FAULTS: Readonly<Record<LossKind, readonly [what: string, remedy: string]>> = {
  negation: ["the negation", "Put it back, or delete all that it denies."],
  hedge: ["the hedge", "Put it back, or delete all that it qualifies."],
  condition: ["the condition", "Keep the condition whole, or delete all that depends on it."],
  attribution: ["the attribution", "Keep who says it, or delete the statement."],
  subject: ["the subject", "Put it back, or its verb will be said of someone else."],
  figure: ["part of a figure,", "A number keeps its scale, its unit and what it counts."],
  governor: [
    "the word",
    "What depends on it would be read as part of another phrase. Put it back, or delete whole phrases.",
  ],
  restriction: [
    "the words",
    "Without them the line may claim more than its sentence, or something else. Put them back.",
  ],
};

/** How keeping only these tokens would change the meaning, in words that an editor can act on. */
export function faultsOfMeaning(guards: Guards, sentence: Sentence, kept: ReadonlySet<number>): string[] {
  const { tokens, text, start: offset } = sentence;
  return guards
    .lossesOf(sentence, (at) => kept.has(at))
    .map(({ kind, start, end }) => {
      const words = text
        .slice(tokens[start].start - offset, tokens[end - 1].end - offset)
        .replace(/\s+/g, " ");
      const [what, remedy] = FAULTS[kind];
      return `It loses ${what} "${words}". ${remedy}`;
    });
}
