import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Measurement {
  readonly seconds: number;
  /** User and system time, on every thread. */
  readonly cpuSeconds: number;
  /** The peak resident set. */
  readonly megabytes: number;
  /** Seconds in each stage, as mas reports them. Empty for any other program. */
  readonly stages: Readonly<Record<string, number>>;
  readonly stdout: string;
}

/** With extra certificates, Node reads all of its own at every start, which few users' machines make it do. */
export const ENVIRONMENT: NodeJS.ProcessEnv = {
  ...process.env,
  NODE_DEBUG: "mas",
  NODE_EXTRA_CA_CERTS: undefined,
};

/** Runs a program to its end under GNU time, so that mas and its peer are measured alike. */
export function measure(command: readonly string[], scratch: string): Measurement {
  const usage = join(scratch, "usage");
  const started = performance.now();
  const { status, error, stdout, stderr } = spawnSync("time", ["-f", "%U %S %M", "-o", usage, ...command], {
    encoding: "utf8",
    maxBuffer: Infinity,
    env: ENVIRONMENT,
  });
  const seconds = (performance.now() - started) / 1000;
  if (error) throw new Error("The benchmark needs GNU time on the PATH.", { cause: error });
  if (status !== 0) throw new Error(`${command.slice(0, 6).join(" ")} failed:\n${stderr}`);
  const [user, system, kibibytes] = readFileSync(usage, "utf8").split(" ").map(Number);
  const milliseconds: Record<string, number> = JSON.parse(/ stages (\{.*\})$/m.exec(stderr)?.[1] ?? "{}");
  const stages = Object.fromEntries(
    Object.entries(milliseconds).map(([stage, time]) => [stage, time / 1000]),
  );
  return { seconds, cpuSeconds: user + system, megabytes: (kibibytes * 1024) / 1e6, stages, stdout };
}

/** Runs the programs in turn, round after round, so that a busy spell slows them alike. Gives each one's median run. */
export function race<Run extends Measurement>(rounds: number, ...programs: (() => Run)[]): Run[] {
  const results = Array.from({ length: rounds }, () => programs.map((run) => run()));
  return programs.map(
    (_, at) => results.map((round) => round[at]).sort((a, b) => a.seconds - b.seconds)[rounds >> 1],
  );
}

/** The mean times of several runs, and their highest peak of memory. */
export function meanOf(runs: readonly Measurement[]): Measurement {
  const mean = (pick: (run: Measurement) => number): number =>
    runs.reduce((sum, run) => sum + pick(run), 0) / runs.length;
  const stages = new Set(runs.flatMap((run) => Object.keys(run.stages)));
  return {
    seconds: mean((run) => run.seconds),
    cpuSeconds: mean((run) => run.cpuSeconds),
    megabytes: Math.max(...runs.map((run) => run.megabytes)),
    stages: Object.fromEntries([...stages].map((stage) => [stage, mean((run) => run.stages[stage] ?? 0)])),
    stdout: "",
  };
}
