import { mean } from "../../packages/tools/eval/src/statistics.js";
import { tsvRowsOf } from "../data/lines.js";
import { share, table } from "./blocks.js";

const FAULTS = { R: "Repeats", D: "Dangles", O: "Order or opener", S: "Stale", T: "Trivia", G: "Grammar" };
const CONTROL = "The control";
const MARKS = tsvRowsOf("labels/review.tsv").map(([set, cluster, author, faults, score]) => {
  return { set, cluster, author, faults, score: Number(score) };
});

function marksBy(author: string, set: string): typeof MARKS {
  return MARKS.filter((mark) => mark.author === author && mark.set === set);
}

/** The mean difference from the control in the same cluster, with its standard error. */
function gainOf(author: string, set: string): string {
  const control = new Map(marksBy(CONTROL, set).map(({ cluster, score }) => [cluster, score]));
  const gains = marksBy(author, set).map(({ cluster, score }) => score - (control.get(cluster) as number));
  const gain = mean(gains);
  const error = Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / (gains.length - 1));
  return `${gain < 0 ? "−" : "+"}${Math.abs(gain).toFixed(2)} ± ${error.toFixed(2)}`;
}

/** An author's mean mark and share with no fault, or a dash where they wrote nothing. */
export function verdict(author: string, set: string): string {
  const marks = marksBy(author, set);
  if (marks.length === 0) return "–";
  const faultless = share(marks, ({ faults }) => faults === "-", 0);
  return `${mean(marks.map(({ score }) => score)).toFixed(2)} (${faultless})`;
}

export function reviewTable(): string {
  const groups = new Map(MARKS.map((mark) => [`${mark.set} ${mark.author}`, mark]));
  const rows = [...groups.values()].map(({ set, author }) => {
    const shares = Object.keys(FAULTS).map((letter) =>
      share(marksBy(author, set), ({ faults }) => faults.includes(letter), 0),
    );
    return [set, author, verdict(author, set), author === CONTROL ? "" : gainOf(author, set), ...shares];
  });
  return table(["Set", "Summary", "Mark (no fault)", "Over the control", ...Object.values(FAULTS)], rows);
}
