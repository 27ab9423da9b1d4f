import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../workspace.js";
import { percent, table } from "./blocks.js";

interface Mark {
  readonly set: string;
  readonly cluster: string;
  readonly author: string;
  readonly faults: string;
  readonly score: number;
}

const FAULTS = { R: "Repeats", D: "Dangles", O: "Order or opener", S: "Stale", T: "Trivia", G: "Grammar" };
const CONTROL = "The control";

function marksBy(author: string, set: string): Mark[] {
  return readMarks().filter((mark) => mark.author === author && mark.set === set);
}

function readMarks(): Mark[] {
  const rows = readFileSync(join(ROOT, "labels/review.tsv"), "utf8").trim().split("\n");
  return rows.map((row) => {
    const [set, cluster, author, faults, score] = row.split("\t");
    return { set, cluster, author, faults, score: Number(score) };
  });
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function shareOf(marks: readonly Mark[], holds: (faults: string) => boolean): string {
  return `${percent(mean(marks.map(({ faults }) => +holds(faults))), 0)}%`;
}

/** The mean difference from the control in the same cluster, with its standard error. */
function gainOf(marks: readonly Mark[]): string {
  const control = new Map(marksBy(CONTROL, marks[0].set).map(({ cluster, score }) => [cluster, score]));
  const gains = marks.map(({ cluster, score }) => score - (control.get(cluster) as number));
  const gain = mean(gains);
  const error = Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / (gains.length - 1));
  return `${gain < 0 ? "−" : "+"}${Math.abs(gain).toFixed(2)} ± ${error.toFixed(2)}`;
}

/** An author's mean mark and share with no fault, or a dash where they wrote nothing. */
export function verdict(author: string, set: string): string {
  const marks = marksBy(author, set);
  if (marks.length === 0) return "–";
  return `${mean(marks.map(({ score }) => score)).toFixed(2)} (${shareOf(marks, (faults) => faults === "-")})`;
}

export function reviewTable(): string {
  const groups = new Map(readMarks().map(({ set, author }) => [`${set} ${author}`, { set, author }]));
  return table(
    ["Set", "Summary", "Mark (no fault)", "Over the control", ...Object.values(FAULTS)],
    [...groups.values()].map(({ set, author }) => {
      const marks = marksBy(author, set);
      const shares = Object.keys(FAULTS).map((letter) => shareOf(marks, (faults) => faults.includes(letter)));
      return [set, author, verdict(author, set), author === CONTROL ? "" : gainOf(marks), ...shares];
    }),
  );
}
