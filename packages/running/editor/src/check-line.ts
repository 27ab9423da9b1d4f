import type { Guards } from "@mas/guards";
import type { Derivation, Forest } from "@mas/tree";
import { matchLine } from "./match.js";
import { faultsOfMeaning } from "./meaning.js";
import { punctuated } from "./punctuation.js";
import { unitsOf } from "./units.js";

export type LineVerdict =
  | { readonly derivation: Derivation }
  | { readonly kind: "form" | "words" | "meaning"; readonly faults: readonly string[] };

/** Whether the line is the forest's sentence with words deleted, and still says what that says. */
export function checkLine(forest: Forest, line: string, guards: Guards): LineVerdict {
  const units = unitsOf(forest);
  // A runaway line would be slow to match.
  if (
    line.length >
    2 * units.reduce((sum, { letters }) => sum + letters.length + 2, forest.sentence.text.length)
  )
    return { kind: "words", faults: ["It is far longer than its sentence. Only delete words."] };
  let faults: string[] = [];
  // A word that the sentence has twice can be matched either way. The line passes if one reading does.
  for (const prefer of ["earlier", "later"] as const) {
    const match = matchLine(forest.sentence, units, line, prefer);
    if ("fault" in match) return { kind: "words", faults: [match.fault] };
    const derivation = punctuated(forest, match.kept);
    const kept = new Set(derivation.nodes.flatMap((node) => (node.kind === "word" ? [node.token] : [])));
    faults = faultsOfMeaning(guards, forest.sentence, kept);
    if (faults.length === 0) return { derivation };
  }
  return { kind: "meaning", faults };
}
