import { rouge, rougeSignature, tokenizerWarning } from "@mas/eval";
import { readText } from "@mas/read/node";
import { isWordlike, MasError } from "@mas/tree";
import type { Flags } from "../flags/commands.js";
import { toJson } from "../output.js";
import { rougeOptionsOf, scoring } from "../scoring.js";
import type { Reporter } from "../terminal/reporter.js";

export async function run(
  [path, referencePaths]: [string, string[]],
  flags: Flags<"rouge">,
  reporter: Reporter,
): Promise<string> {
  const summary = await readText(path, flags);
  const references = await Promise.all(referencePaths.map((reference) => readText(reference, flags)));
  const empty = referencePaths.find((_, at) => !isWordlike(references[at]));
  if (empty) throw new MasError("input", `${empty}: the reference is empty. Fill it in or leave it out.`);
  if (!isWordlike(summary)) reporter.warn(`${path}: the summary is empty, and scores zero.`);

  const options = rougeOptionsOf(flags);
  const scores = scoring(() => rouge(summary, references, options));
  const warning = tokenizerWarning([summary, ...references], options);
  if (warning) reporter.warn(warning);

  const signature = rougeSignature(options);
  if (flags.format === "json") return toJson({ ...scores, signature });
  const rows = Object.entries(scores).map(([measure, { recall, precision, f }]) =>
    rowOf(
      measure.replace("rouge", "ROUGE-"),
      [recall, precision, f].map((score) => (100 * score).toFixed(2)),
    ),
  );
  return [rowOf("", ["Recall", "Precision", "F"]), ...rows, "", signature, ""].join("\n");
}

function rowOf(name: string, cells: readonly string[]): string {
  return name.padEnd(9) + cells.map((cell) => cell.padStart(11)).join("");
}
