import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import type { Measurement } from "./measure.js";

export interface Target {
  readonly work: string;
  readonly measured: number;
  readonly bound: "at most" | "at least";
  readonly limit: number;
  readonly unit: string;
}

export interface Findings {
  readonly targets: readonly Target[];
  /** By the name to print. */
  readonly runs: Readonly<Record<string, Measurement>>;
}

const STAGES = [
  "start",
  "read",
  "group",
  "summarize",
  "load",
  "split",
  "survey",
  "parse",
  "rewrite",
  "advise",
  "solve",
  "print",
];

export function describeMachine(): string {
  const hardware = `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${hardware}; Node ${process.versions.node} on ${process.platform}; load ${loadavg()[0].toFixed(1)} at the start.`;
}

export function toMarkdown(machine: string, findings: readonly Findings[]): string {
  const targets = section(
    "Targets",
    ["Work", "Target", "Measured", "Met"],
    findings.flatMap(({ targets }) => targets.map(targetRow)),
  );
  return `${[machine, targets, timesOf(findings), stagesOf(findings)].filter(Boolean).join("\n\n")}\n`;
}

function runsOf(findings: readonly Findings[]): [string, Measurement][] {
  return findings.flatMap(({ runs }) => Object.entries(runs));
}

function timesOf(findings: readonly Findings[]): string {
  return section(
    "Time and memory",
    ["Run", "Wall (s)", "CPU (s)", "Peak memory (MB)"],
    runsOf(findings).map(([name, run]) => [
      name,
      ...[run.seconds, run.cpuSeconds, run.megabytes].map(figure),
    ]),
  );
}

function stagesOf(findings: readonly Findings[]): string {
  const runs = runsOf(findings).filter(([, { stages }]) => "solve" in stages);
  const names = STAGES.filter((name) => runs.some(([, { stages }]) => name in stages));
  return section(
    "Seconds by stage",
    ["Run", ...names],
    runs.map(([name, { stages }]) => [name, ...names.map((stage) => (stages[stage] ?? 0).toFixed(2))]),
  );
}

function targetRow({ work, measured, bound, limit, unit }: Target): string[] {
  const isMet = bound === "at most" ? measured <= limit : measured >= limit;
  const withUnit = (value: string): string => `${value} ${unit}`.trim();
  return [work, `${bound} ${withUnit(`${limit}`)}`, withUnit(figure(measured)), isMet ? "yes" : "**no**"];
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
