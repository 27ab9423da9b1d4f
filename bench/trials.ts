import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type Document, type Summary, seededRandom, shuffled } from "../packages/base/tree/src/index.js";
import { firstArticles, sampleOf, TAC_2010, tenfold, timedSets } from "./inputs.js";
import { type Measurement, meanOf, race } from "./measure.js";
import type { Report } from "./report.js";
import { batch, clustersOf, DATA, flags, linesFile, mas, newFolder, pathsIn, sumy } from "./workbench.js";

const MB = 1_000_000;
const MA_ILP = ["--jobs", "1", "--method", "ma-ilp"];

/** Each runs the programs, and adds its findings to the report. README.md describes them. */
export const TRIALS: Readonly<Record<string, (report: Report) => void>> = {
  cold(report) {
    for (const { name, clusters } of timedSets()) {
      // The first run after a build writes the code cache.
      mas(["summarize", clusters[0].input]);
      const [ours, peer] = inTurns(clusters, 3, [
        ({ input }) => mas(["summarize", input]),
        ({ folder }) => sumy([folder]),
      ]);
      report.add(`mas, one cluster of ${name}`, ours);
      report.add(`sumy, one cluster of ${name}`, peer);
      besideSumy(report, `A cold \`mas summarize\`, ${name}`, [ours, peer], 0.75);
    }
  },

  batch(report) {
    for (const { name, input, clusters } of timedSets()) {
      const folders = clusters.map(({ folder }) => folder);
      const [ours, peer] = race<Measurement>(
        3,
        () => batch(input, "--jobs", "1"),
        () => sumy(folders),
      );
      report.add(`mas, ${name}`, ours);
      report.add(`sumy, ${name}`, peer);
      besideSumy(report, `\`mas batch --jobs 1\`, ${name}`, [ours, peer], 0.5);
    }
  },

  question(report) {
    const [asked, plain] = inTurns(clustersOf("tac2010"), 3, [
      (cluster) => mas(["summarize", cluster, "--query", "How many people were affected?"]),
      (cluster) => mas(["summarize", cluster]),
    ]);
    report.add("mas, one cluster, with a question", asked);
    report.target("A cold run with `--query`", asked.seconds / plain.seconds, "at most", 1.25, "× without");
  },

  proof(report) {
    const { summaries, stages, seconds } = report.add(
      "`ma-ilp`, tac2010",
      batch(TAC_2010, ...MA_ILP, "--format", "json"),
    );
    const { length } = summaries;
    const proved = summaries.filter((json) => (JSON.parse(json) as Summary).status === "optimal");
    report.target("`ma-ilp`, tac2010: mean time to solve", stages.solve / length, "at most", 0.3, "s");
    report.target("`ma-ilp`, tac2010: clusters proved optimal", proved.length, "at least", length);
    report.target("Mean time for a cluster, parsing included", seconds / length, "at most", 2, "s");
  },

  /** The same problems as `proof`, with what the bounds leave handed to each general solver. */
  solvers(report) {
    for (const solver of ["highs", "js"]) {
      const run = batch(TAC_2010, ...MA_ILP, "--solver", solver, "--time-limit", "10");
      report.add(`\`ma-ilp --solver ${solver}\`, tac2010`, run);
    }
  },

  long(report) {
    for (const method of ["default", "ma-ilp"]) {
      const name = `\`${method}\`, 250 words from 25 articles`;
      const options = ["--format", "json", "--method", method, "--words", "250", "--time-limit", "3"];
      const runs = sampleOf(clustersOf("duc2006"), 8).map((cluster) =>
        mas(["summarize", cluster, ...options]),
      );
      const gaps = runs.map(({ stdout }) => (JSON.parse(stdout) as Summary).gap);
      report.add(name, meanOf(runs));
      report.target(`${name}: worst gap in 3 s`, 100 * Math.max(...gaps), "at most", 1, "%");
      report.target(
        "Its longest solve",
        Math.max(...runs.map(({ stages }) => stages.solve)),
        "at most",
        3.3,
        "s",
      );
    }
  },

  scale(report) {
    const articles = clustersOf("duc2006").flatMap(pathsIn);
    const [few, many] = [100, 1000].map((count) => {
      const folder = newFolder();
      for (const [at, path] of articles.slice(0, count).entries())
        cpSync(path, join(folder, `${at}-${basename(path)}`));
      return report.add(`${count.toLocaleString("en")} articles`, mas(["summarize", folder]));
    });
    report.target(
      "1,000 articles in one cluster",
      many.seconds / few.seconds,
      "at most",
      10,
      "× 100 articles",
    );
    report.target("Its time", many.seconds, "at most", 15, "s");
    report.target("Its peak memory", many.megabytes, "at most", 1000, "MB");
  },

  jobs(report) {
    const runs = race(3, ...["1", "2"].map((count) => () => batch(TAC_2010, "--jobs", count)));
    const [one, two] = runs.map((run, at) => report.add(`\`--jobs ${at + 1}\``, run));
    const same = one.summaries.filter((text, at) => text === two.summaries[at]);
    report.target("Speed of `--jobs 2`, tac2010", one.seconds / two.seconds, "at least", 1.6, "× `--jobs 1`");
    report.target("Summaries that are the same with either", same.length, "at least", one.summaries.length);
  },

  large(report) {
    const all = tenfold(firstArticles(Infinity));
    const [small, largest] = [5, 49].map((megabytes) => {
      let length = 0;
      const count = all.findIndex(({ text }) => {
        length += text.length;
        return length > megabytes * MB;
      });
      if (count < 0) throw new Error(`The corpora are too small to make ${megabytes} MB.`);
      return report.add(`${megabytes} MB in one cluster`, mas(["summarize", linesFile(all.slice(0, count))]));
    });
    const growth = largest.cpuSeconds / small.cpuSeconds;
    report.target("49 MB in one cluster: CPU time", growth, "at most", 10, "× 5 MB");
    report.target("49 MB in one cluster: peak memory", largest.megabytes, "at most", 1000, "MB");
  },

  brief(report) {
    const work = "`mas brief`, 1,000 articles";
    const args = ["brief", mixedFile(firstArticles(1000)), "--words", "100"];
    const ours = report.add(work, mas(args));
    if (!flags.baseline) return;
    const older = report.add("The baseline's `mas brief`", mas(args, flags.baseline));
    report.target(`${work}: CPU time`, ours.cpuSeconds / older.cpuSeconds, "at most", 0.4, "× the baseline");
  },

  grouping(report) {
    const articles = firstArticles(1000);
    const [few, many] = [articles, tenfold(articles)].map((all) =>
      report.add(
        `Grouping ${all.length.toLocaleString("en")} articles`,
        mas(["brief", mixedFile(all), "--top", "0"]),
      ),
    );
    const growth = many.cpuSeconds / few.cpuSeconds;
    report.target("Reading and grouping 10,000 articles: CPU time", growth, "at most", 15, "× 1,000");
    report.target("Its peak memory", many.megabytes, "at most", 1000, "MB");
  },

  /** Reads saved news pages, with all their menus, scripts and styles. */
  html(report) {
    const folder = newFolder();
    const pages = pathsIn(join(DATA, "pages")).filter((path) => path.endsWith(".html.gz"));
    let bytes = 0;
    for (const path of pages) {
      const page = gunzipSync(readFileSync(path));
      writeFileSync(join(folder, basename(path, ".gz")), page);
      bytes += page.length;
    }
    const name = `\`mas read\`, ${pages.length} web pages (${Math.round(bytes / MB)} MB of HTML)`;
    report.add(name, mas(["read", folder]));
  },
};

/** The programs take turns on six of the clusters. Gives the mean of each program's median runs. */
function inTurns<Cluster>(
  clusters: readonly Cluster[],
  rounds: number,
  programs: readonly ((cluster: Cluster) => Measurement)[],
): Measurement[] {
  const medians = sampleOf(clusters, 6).map((each) =>
    race(rounds, ...programs.map((run) => () => run(each))),
  );
  return programs.map((_, at) => meanOf(medians.map((runs) => runs[at])));
}

function besideSumy(report: Report, work: string, [ours, peer]: readonly Measurement[], limit: number): void {
  report.target(`${work}: wall time`, ours.seconds / peer.seconds, "at most", limit, "× sumy");
  report.target(`${work}: CPU time`, ours.cpuSeconds / peer.cpuSeconds, "at most", limit, "× sumy");
}

function mixedFile(documents: readonly Document[]): string {
  return linesFile(shuffled(documents, seededRandom(1)));
}
