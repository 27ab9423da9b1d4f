import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import type { Measurement } from "./measure.js";

const STAGES = "start read group summarize load split survey parse rewrite advise solve print".split(" ");

export function describeMachine(): string {
  const hardware = `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${hardware}; Node ${process.versions.node} on ${process.platform}; load ${loadavg()[0].toFixed(1)} at the start.`;
}

/** What the trials have found. */
export class Report {
  readonly #machine = describeMachine();
  readonly #targets: string[][] = [];
  readonly #runs: [name: string, run: Measurement][] = [];

  /** Lists a run's times and memory, and gives it back. */
  add<Run extends Measurement>(name: string, run: Run): Run {
    this.#runs.push([name, run]);
    return run;
  }

  target(work: string, measured: number, bound: "at most" | "at least", limit: number, unit = ""): void {
    const isMet = bound === "at most" ? measured <= limit : measured >= limit;
    const cells = [`${bound} ${limit} ${unit}`, `${figure(measured)} ${unit}`].map((cell) => cell.trim());
    this.#targets.push([work, ...cells, isMet ? "yes" : "**no**"]);
  }

  toMarkdown(): string {
    const costs = this.#runs.map(([name, run]) => [
      name,
      ...[run.seconds, run.cpuSeconds, run.megabytes].map(figure),
    ]);
    const staged = this.#runs.filter(([, { stages }]) => "solve" in stages);
    const names = STAGES.filter((name) => staged.some(([, { stages }]) => name in stages));
    const seconds = staged.map(([name, { stages }]) => [
      name,
      ...names.map((each) => (stages[each] ?? 0).toFixed(2)),
    ]);
    const sections = [
      section("Targets", ["Work", "Target", "Measured", "Met"], this.#targets),
      section("Time and memory", ["Run", "Wall (s)", "CPU (s)", "Peak memory (MB)"], costs),
      section("Seconds by stage", ["Run", ...names], seconds),
    ];
    return [this.#machine, ...sections].filter(Boolean).join("\n\n");
  }
}

function figure(value: number): string {
  return value.toFixed(Number.isInteger(value) || value >= 100 ? 0 : value >= 10 ? 1 : 2);
}

/** A heading and a table, or nothing if there are no rows. */
function section(title: string, header: readonly string[], rows: readonly string[][]): string {
  if (rows.length === 0) return "";
  const rule = header.map((_, at) => (at === 0 ? "---" : "--:"));
  return [`## ${title}\n`, ...[header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`)].join("\n");
}
