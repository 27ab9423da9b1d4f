import type { Comparison, MeanScore, RunResult } from "./compare.js";

const REWRITE_HEADINGS = ["Ins", "Del", "Sub", "Shift", "Count", "CR", "Mod"];

/** A Markdown table that also lines up in a terminal. Recall and rates are × 100; p is the paired t-test's. */
export function comparisonTable({ runs }: Comparison): string {
  const tested = runs.length > 1;
  const headings = [
    "Run",
    ...["ROUGE-2", "ROUGE-SU4"].flatMap((measure) => [measure, "95% interval", ...(tested ? ["p"] : [])]),
    ...(runs.some((run) => run.rewrites) ? REWRITE_HEADINGS : []),
  ];
  const rows = runs.map((run) => [
    run.name.replace(/\s+/g, " ").replace(/[\\|<*`[]/g, "\\$&"),
    ...[run.rouge2, run.rougeSU4].flatMap((score) => scoreCells(score, tested)),
    ...rewriteCells(run),
  ]);
  const widths = headings.map((heading, at) =>
    Math.max(3, heading.length, ...rows.map((row) => row[at].length)),
  );
  const rule = widths.map((width, at) => (at === 0 ? "-".repeat(width) : `${"-".repeat(width - 1)}:`));
  const pad = (cell: string, at: number): string =>
    at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]);
  return [headings, rule, ...rows].map((row) => `| ${row.map(pad).join(" | ")} |`).join("\n");
}

function scoreCells({ recall, interval, p }: MeanScore, tested: boolean): string[] {
  const cells = [percent(recall, 2), interval.map((end) => percent(end, 2)).join("–")];
  if (!tested) return cells;
  if (!p) return [...cells, ""];
  return [...cells, p.tTest < 0.001 ? "< 0.001" : p.tTest.toFixed(3)];
}

function rewriteCells({ rewrites }: RunResult): string[] {
  if (!rewrites) return [];
  const { insertions, deletions, substitutions, shifts, referenceWords } = rewrites.ter;
  return [
    ...[insertions, deletions, substitutions, shifts].map((edits) =>
      percent(edits / (referenceWords || 1), 1),
    ),
    String(rewrites.sentences),
    percent(rewrites.compression, 1),
    percent(rewrites.modified, 1),
  ];
}

function percent(share: number, decimals: number): string {
  return (100 * share).toFixed(decimals);
}
