// Holds the editor's check to its rates of accepting the editor's lines and refusing false ones.
// Usage: editor.ts [--all] [--show]. `--all` tries every briefing, not a sample, and `--show` prints the misses.

import { buildForest } from "../packages/base/tree/src/index.js";
import { createGuards } from "../packages/default/guards/src/index.js";
import { checkLine } from "../packages/running/editor/src/check-line.js";
import { editedLines, readEditorSummaries } from "../scripts/data/deletions.js";
import { harmfulDeletions } from "../scripts/data/harmful-deletions.js";
import { rememberingParser } from "../scripts/data/remembering-parser.js";
import { reportClaims } from "./claims.js";

type Trial = Readonly<Record<"source" | "line", string>>;
type Faults = readonly string[];

const SAMPLE_STEP = 4;

const parser = rememberingParser();
const guards = createGuards();

/** A source that our splitter takes for several sentences passes if any of them gives the line. */
async function faultsOf({ source, line }: Trial): Promise<Faults> {
  const sentences = await parser.parse(parser.split([{ id: "source", text: source }]));
  const verdicts = sentences.map((sentence) => checkLine(buildForest(sentence), line, guards));
  return verdicts.some((each) => "derivation" in each)
    ? []
    : verdicts.flatMap((each) => ("faults" in each ? each.faults : []));
}

/** Prints the share that is judged rightly, and gives it. */
async function rate(name: string, trials: Trial[], isRight: (faults: Faults) => boolean): Promise<number> {
  let right = 0;
  for (const trial of trials) {
    const faults = await faultsOf(trial);
    if (isRight(faults)) right++;
    else if (process.argv.includes("--show"))
      console.log(`${trial.source}\n  -> ${trial.line}\n  ${faults.join(" ")}`);
  }
  console.log(`${name}: ${right} of ${trials.length} (${((100 * right) / trials.length).toFixed(1)}%)`);
  return right / trials.length;
}

const { training, leftOut } = await readEditorSummaries();
const passes = (faults: Faults): boolean => faults.length === 0;
const step = process.argv.includes("--all") ? 1 : SAMPLE_STEP;
const briefings = [...training, ...leftOut].filter((_, at) => at % step === 0);
const lines = briefings.flatMap(editedLines);
const accepted = await rate("The editor's lines accepted, most of them trained on", lines, passes);
await rate("The editor's lines accepted, left out", leftOut.flatMap(editedLines), passes);

const sources = new Set(leftOut.flatMap(editedLines).map(({ source }) => source));
const harmful = [...sources].flatMap((source) =>
  harmfulDeletions(source).map(({ line }) => ({ source, line })),
);
// A line that is refused only because the deletion split a word does not count.
const refused = await rate("Deletions made by pattern refused, left out", harmful, (faults) =>
  faults.some((fault) => fault.startsWith("It loses")),
);
reportClaims([
  ["the check accepts 88% of the editor's lines", accepted >= 0.88],
  ["the check refuses 95% of the deletions made by pattern", refused >= 0.95],
]);
