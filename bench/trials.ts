import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import type { Summary } from "../packages/base/tree/src/index.js";
import { sampleOf } from "./articles.js";
import { type Measurement, meanOf, race } from "./measure.js";
import type { Findings, Target } from "./report.js";
import { shortNews, type TimedSet, tac2010 } from "./sets.js";
import { pathsIn, textsIn, type Workbench } from "./workbench.js";

export type Trial = (bench: Workbench) => Findings;

export function atMost(work: string, measured: number, limit: number, unit: string): Target {
  return { work, measured, bound: "at most", limit, unit };
}

function atLeast(work: string, measured: number, limit: number, unit: string): Target {
  return { work, measured, bound: "at least", limit, unit };
}

/** The ratios to sumy, by the clock and by CPU time. */
function besideSumy(work: string, ours: Measurement, peer: Measurement, limit: number): Target[] {
  return [
    atMost(`${work}: wall time`, ours.seconds / peer.seconds, limit, "× sumy"),
    atMost(`${work}: CPU time`, ours.cpuSeconds / peer.cpuSeconds, limit, "× sumy"),
  ];
}

function batchOf(bench: Workbench, { name, input, clusters }: TimedSet): Findings {
  const ours = bench.mas("batch", input, "--jobs", "1", "--out", bench.newFolder());
  const peer = bench.sumy(clusters.map(({ folder }) => folder));
  return {
    targets: besideSumy(`\`mas batch --jobs 1\`, ${name}`, ours, peer, 0.5),
    runs: { [`mas, ${name}`]: ours, [`sumy, ${name}`]: peer },
  };
}

function coldRunsOf(bench: Workbench, { name, clusters }: TimedSet): Findings {
  // The first run after a build writes the code cache.
  bench.mas("summarize", clusters[0].input);
  const pairs = sampleOf(clusters, 6).map(({ input, folder }) =>
    race(
      bench.isQuick ? 1 : 3,
      () => bench.mas("summarize", input),
      () => bench.sumy([folder]),
    ),
  );
  const [ours, peer] = [0, 1].map((side) => meanOf(pairs.map((pair) => pair[side])));
  return {
    targets: besideSumy(`A cold \`mas summarize\`, ${name}`, ours, peer, 0.75),
    runs: { [`mas, one cluster of ${name}`]: ours, [`sumy, one cluster of ${name}`]: peer },
  };
}

function onBothSets(measure: (bench: Workbench, set: TimedSet) => Findings): Trial {
  return (bench) => {
    const [long, short] = [tac2010, shortNews].map((set) => measure(bench, set(bench)));
    return { targets: [...long.targets, ...short.targets], runs: { ...long.runs, ...short.runs } };
  };
}

const question: Trial = (bench) => {
  const pairs = sampleOf(bench.clustersOf("tac2010"), 6).map((cluster) =>
    race<Measurement>(
      3,
      () => bench.mas("summarize", cluster, "--query", "How many people were affected?"),
      () => bench.mas("summarize", cluster),
    ),
  );
  const [asked, plain] = [0, 1].map((side) => meanOf(pairs.map((pair) => pair[side])));
  return {
    targets: [atMost("A cold run with `--query`", asked.seconds / plain.seconds, 1.25, "× without")],
    runs: { "mas, one cluster, with a question": asked },
  };
};

const proof: Trial = (bench) => {
  const run = bench.batch("tac2010", "--jobs", "1", "--method", "ma-ilp", "--format", "json");
  const summaries: Summary[] = textsIn(run.out).map((json) => JSON.parse(json));
  const { length } = summaries;
  const proved = summaries.filter(({ status }) => status === "optimal");
  return {
    targets: [
      atMost("`ma-ilp`, tac2010: mean time to solve", run.stages.solve / length, 0.3, "s"),
      atLeast("`ma-ilp`, tac2010: clusters proved optimal", proved.length, length, ""),
      atMost("Mean time for a cluster, parsing included", run.seconds / length, 2, "s"),
    ],
    runs: { "`ma-ilp`, tac2010": run },
  };
};

/** The same problems as `proof`, with what the bounds leave handed to each general solver. */
const solvers: Trial = (bench) => ({
  targets: [],
  runs: Object.fromEntries(
    ["highs", "js"].map((solver) => [
      `\`ma-ilp --solver ${solver}\`, tac2010`,
      bench.batch("tac2010", "--jobs", "1", "--method", "ma-ilp", "--solver", solver, "--time-limit", "10"),
    ]),
  ),
});

/** What a cold run of `mas summarize` took, and what it gave. */
function summarized(bench: Workbench, path: string, ...flags: string[]): Measurement & Summary {
  const run = bench.mas("summarize", path, "--format", "json", ...flags);
  return { ...run, ...JSON.parse(run.stdout) };
}

const long: Trial = (bench) => {
  const clusters = sampleOf(bench.clustersOf("duc2006"), 8);
  const methods = ["default", "ma-ilp"].map((method) => ({
    name: `\`${method}\`, 250 words from 25 articles`,
    runs: clusters.map((cluster) =>
      summarized(bench, cluster, "--method", method, "--words", "250", "--time-limit", "3"),
    ),
  }));
  return {
    targets: methods.flatMap(({ name, runs }) => [
      atMost(`${name}: worst gap in 3 s`, 100 * Math.max(...runs.map(({ gap }) => gap)), 1, "%"),
      atMost("Its longest solve", Math.max(...runs.map(({ stages }) => stages.solve)), 3.3, "s"),
    ]),
    runs: Object.fromEntries(methods.map(({ name, runs }) => [name, meanOf(runs)])),
  };
};

const scale: Trial = (bench) => {
  const articles = bench.clustersOf("duc2006").flatMap(pathsIn);
  const [hundred, thousand] = [100, 1000].map((count) => {
    const folder = bench.newFolder();
    for (const [at, path] of articles.slice(0, count).entries()) {
      cpSync(path, join(folder, `${at}-${basename(path)}`));
    }
    return bench.mas("summarize", folder);
  });
  return {
    targets: [
      atMost("1,000 articles in one cluster", thousand.seconds / hundred.seconds, 10, "× 100 articles"),
      atMost("Its time", thousand.seconds, 15, "s"),
      atMost("Its peak memory", thousand.megabytes, 1000, "MB"),
    ],
    runs: { "100 articles": hundred, "1,000 articles": thousand },
  };
};

const jobs: Trial = (bench) => {
  const [one, two] = race(3, ...["1", "2"].map((count) => () => bench.batch("tac2010", "--jobs", count)));
  const [expected, written] = [textsIn(one.out), textsIn(two.out)];
  const same = expected.filter((text, at) => text === written[at]);
  return {
    targets: [
      atLeast("Speed of `--jobs 2`, tac2010", one.seconds / two.seconds, 1.6, "× `--jobs 1`"),
      atLeast("Summaries that are the same with either", same.length, expected.length, ""),
    ],
    runs: { "`--jobs 1`": one, "`--jobs 2`": two },
  };
};

export const TRIALS: Readonly<Record<string, Trial>> = {
  cold: onBothSets(coldRunsOf),
  batch: onBothSets(batchOf),
  question,
  proof,
  solvers,
  long,
  scale,
  jobs,
};
