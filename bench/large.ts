import { linesFile, respelled, topicsOf } from "./articles.js";
import { atMost, type Trial } from "./trials.js";

const MB = 1_000_000;

/** The corpora are too small, so the rest is the same articles with their names and long words respelled. */
export const large: Trial = (bench) => {
  const articles = topicsOf(bench, Infinity).flat();
  const all = [articles, ...[..."bcdfghjkl"].map((letter) => respelled(articles, letter))].flat();
  const [small, largest] = [5, 49].map((megabytes) => {
    let length = 0;
    const count = all.findIndex(({ text }) => {
      length += text.length;
      return length > megabytes * MB;
    });
    if (count < 0) throw new Error(`The corpora are too small to make ${megabytes} MB.`);
    return bench.mas("summarize", linesFile(bench, all.slice(0, count)));
  });
  return {
    targets: [
      atMost("49 MB in one cluster: CPU time", largest.cpuSeconds / small.cpuSeconds, 10, "× 5 MB"),
      atMost("49 MB in one cluster: peak memory", largest.megabytes, 1000, "MB"),
    ],
    runs: { "5 MB in one cluster": small, "49 MB in one cluster": largest },
  };
};
