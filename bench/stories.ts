import { type Document, seededRandom, shuffled } from "../packages/base/tree/src/index.js";
import { linesFile, respelled, topicsOf } from "./articles.js";
import { atMost, type Trial } from "./trials.js";

const ARTICLES = 1000;

function mixed(documents: readonly Document[]): Document[] {
  return shuffled(documents, seededRandom(1));
}

export const brief: Trial = (bench) => {
  const input = linesFile(bench, mixed(topicsOf(bench, ARTICLES).flat()));
  const args = ["brief", input, "--words", "100"];
  const [ours, older] = [bench.mas(...args), bench.olderMas?.(...args)];
  const work = "`mas brief`, 1,000 articles";
  return {
    targets: older
      ? [atMost(`${work}: CPU time`, ours.cpuSeconds / older.cpuSeconds, 0.4, "× the baseline")]
      : [],
    runs: { [work]: ours, ...(older && { "The baseline's `mas brief`": older }) },
  };
};

/** There are not 10,000 articles, so each further thousand is the first with its names and long words respelled. */
export const grouping: Trial = (bench) => {
  const articles = topicsOf(bench, ARTICLES).flat();
  const further = [..."bcdfghjkl"].flatMap((letter) => respelled(articles, letter));
  const inputs = [articles, [...articles, ...further]].map((documents) => linesFile(bench, mixed(documents)));
  const [thousand, tenThousand] = inputs.map((input) => bench.mas("brief", input, "--top", "0"));
  return {
    targets: [
      atMost(
        "Reading and grouping 10,000 articles: CPU time",
        tenThousand.cpuSeconds / thousand.cpuSeconds,
        15,
        "× 1,000",
      ),
      atMost("Its peak memory", tenThousand.megabytes, 1000, "MB"),
    ],
    runs: { "Grouping 1,000 articles": thousand, "Grouping 10,000 articles": tenThousand },
  };
};
