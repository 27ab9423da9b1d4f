import { derive, type Forest, MasError } from "@mas/tree";
import { sum } from "d3-array";
import { lengthOf } from "./forms.js";
import { counted, type Limits } from "./limits.js";
import type { Choice } from "./select.js";

interface Found {
  readonly budget: number;
  readonly choice: Choice;
}

/** The solver counts only words. For a budget in sentences, this searches for a budget in words that gives as many. */
export async function chooseWithin(
  { words, sentences }: Limits,
  forests: readonly Forest[],
  solveWithin: (budget: number) => Promise<Choice>,
): Promise<Found> {
  if (sentences === undefined) return { budget: words, choice: await solveWithin(words) };
  const lengths = forests.map((forest) => lengthOf(derive(forest))).sort((a, b) => b - a);
  let [low, high] = [0, Math.min(words, sum(lengths.slice(0, sentences)))];
  const roomiest = await solveWithin(high);
  // `high` is the most words that so many sentences can have, so the solver's proof holds for the user's budget too.
  if (roomiest.derivations.length <= sentences) return { budget: high, choice: roomiest };
  let found: Found | undefined;
  while (high - low > 1) {
    const budget = (low + high) >> 1;
    const choice = await solveWithin(budget).catch((error: MasError) => {
      if (error.code !== "budget") throw error;
    });
    const count = choice?.derivations.length ?? 0;
    if (count > sentences) high = budget;
    else low = budget;
    if (choice && count <= sentences && count >= (found?.choice.derivations.length ?? 0))
      found = { budget, choice };
  }
  const room = counted(sentences, "sentence");
  if (!found) throw new MasError("budget", `What must be printed does not fit in ${room}. Allow more.`);
  const gap = Math.min(1, Math.abs(1 - found.choice.objective / roomiest.objective) || 0);
  return { ...found, choice: { ...found.choice, status: "feasible", gap } };
}
