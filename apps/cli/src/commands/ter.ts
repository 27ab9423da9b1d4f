import { corpusTer } from "@mas/eval";
import { readText } from "@mas/read/node";
import type { Flags } from "../flags/commands.js";
import { toJson } from "../output.js";
import { scoring } from "../scoring.js";

export async function run(
  [hypothesesPath, referencesPath]: [string, string],
  flags: Flags<"ter">,
): Promise<string> {
  const references = (await readText(referencesPath, flags)).trimEnd().split("\n");
  const hypotheses = (await readText(hypothesesPath, flags)).replace(/\n$/, "").split("\n");
  // Blank lines past the last reference are how files end. Any before it are empty hypotheses.
  while (hypotheses.length > references.length && hypotheses.at(-1)?.trim() === "") hypotheses.pop();

  const score = scoring(() => corpusTer(hypotheses, references));
  if (flags.format === "json") return toJson(score);
  const rows = {
    TER: (100 * score.ter).toFixed(2),
    Insertions: score.insertions,
    Deletions: score.deletions,
    Substitutions: score.substitutions,
    Shifts: score.shifts,
    Edits: score.edits,
    "Reference words": score.referenceWords,
  };
  return Object.entries(rows)
    .map(([name, value]) => `${name.padEnd(15)} ${String(value).padStart(8)}\n`)
    .join("");
}
