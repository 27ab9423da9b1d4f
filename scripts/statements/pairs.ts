import { splitSentences } from "../../packages/base/parser/src/index.js";
import type { Chances } from "../../packages/evidence/facts/src/entailment/compare.js";
import { linesOf as linesIn } from "../data/lines.js";

export type Tokens = readonly string[];

/** Two statements, with whichever of the network's answers are known. */
export interface Pair {
  readonly premise: Tokens;
  readonly hypothesis: Tokens;
  readonly marks: Partial<Chances>;
  /** The token of a figure in the premise, and of one in the hypothesis. */
  readonly focus?: readonly [number, number];
}

export function tokensOf(text: string): Tokens {
  return splitSentences([{ id: "", text: text.replace(/\s+/g, " ") }]).flatMap(({ tokens }) =>
    tokens.map((token) => token.text),
  );
}

/** The lines of a file in labels/statements, without comments. */
export function linesOf(name: string): string[] {
  return linesIn("labels/statements", name).filter((line) => line && !line.startsWith("#"));
}

export function pick<Item>(items: readonly Item[], random: () => number): Item {
  return items[Math.floor(random() * items.length)];
}
