import { type Annotator, classify } from "@mas/experts";
import { MONTH_PATTERN, WEEKDAY_PATTERN } from "@mas/text";
import type { Concept, Kind } from "@mas/tree";
import file from "../models/kinds.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import { candidatesOf } from "./lines.js";
import { type Model, weighTerms } from "./model.js";
import { type Statement, statementsOf } from "./statements.js";
import { standing, writtenChances } from "./written.js";

export interface Appraisal {
  /** By sentence id, as are the chances. */
  readonly statements: readonly Statement[];
  /** That the sentence deserves a place and can stand alone. */
  readonly chances: readonly number[];
  /** None for a kind that has no model. */
  readonly concepts: readonly Concept[];
}

/** So many sentences are weighed, and one more for each word of the budget. */
const CANDIDATES = 30;
/** What is left of a chance for each flaw, such as a broken word or a level of quotation. The labels have too few to teach it. */
const FLAWED = 0.65;
/** A decision, or an action with its day. The meetings and threads of the training data have few. */
const COMMITMENT = new RegExp(
  `\\b[Ww]e(?: have|['’]ve)? (?:agreed?|decided) (?:to|on|that)\\b|(?:\\bwill|['’]ll|[Pp]lease)\\b.* (?:by|before|on|to) (?:${WEEKDAY_PATTERN}|${MONTH_PATTERN}|tomorrow|next week)\\b`,
);
const COMMITMENT_CHANCE = 0.6;
/** Captions are cut into statements by a guess, so all that is known is that a very short one says little. */
const CAPTION = { chance: 0.4, words: 8 };

function captionChance({ words }: Statement): number {
  return CAPTION.chance * Math.min(1, words.length / CAPTION.words);
}

export function appraiser(kind: Kind): Annotator<Appraisal, Model> {
  return {
    name: "kinds",
    version: manifest.version,
    // JSON has no tuples.
    model: file.model as unknown as Model,
    annotate(reading, model) {
      const statements = statementsOf(reading, kind);
      const learned = model[kind];
      const concepts = learned ? weighTerms(statements, learned.terms) : [];
      if (kind === "captions") return { statements, concepts, chances: statements.map(captionChance) };
      // The model of papers has seen only abstracts.
      if (!learned || (kind === "paper" && statements.length > CANDIDATES * reading.documents.length))
        return { statements, concepts, chances: writtenChances(statements, kind) };
      const candidates = candidatesOf(statements, concepts, CANDIDATES + reading.words);
      const isTalk = kind === "meeting" || kind === "thread";
      const chances = statements.map(({ sentence, turn, words }): number =>
        isTalk && !turn?.quoted && words.length > 5 && COMMITMENT.test(sentence.text) ? COMMITMENT_CHANCE : 0,
      );
      for (const [at, chance] of classify(learned.lines, candidates).entries()) {
        const { statement, measures } = candidates[at];
        // Speech rambles as it gets longer.
        const { length } = statement.words;
        const breaks =
          kind === "meeting" ? 2 * +measures.breaks * length + Math.max(0, length / 12 - 2.5) : 0;
        const flaws =
          breaks + (statement.turn?.quoted ?? 0) - standing(statement) * (kind === "thread" ? 0.5 : 0.75);
        const { id } = statement.sentence;
        chances[id] = Math.max(chance, chances[id]) * FLAWED ** flaws;
      }
      return { statements, concepts, chances };
    },
  };
}
