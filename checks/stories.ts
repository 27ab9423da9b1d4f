// Mixes the articles of each set, groups them again, and scores the stories against the set's own topics.

import { type Document, seededRandom, shuffled } from "../packages/base/tree/src/index.js";
import { findStories } from "../packages/evidence/stories/src/index.js";
import { isMixture } from "../packages/evidence/stories/src/mixture.js";
import { mean } from "../packages/tools/eval/src/statistics.js";
import { loadCorpus } from "../scripts/data/corpora.js";
import { reportClaims } from "./claims.js";

const SETS = [
  { corpus: "outlets", isDated: true, least: 96 },
  { corpus: "outlets", isDated: false, least: 92 },
  { corpus: "tac2010", isDated: true, least: 87 },
  { corpus: "duc2007-update", isDated: true, least: 0 },
] as const;

/** Bagga and Baldwin's B-cubed F1, from 0 to 100, of pairs of a true and a found group. */
function bCubed(pairs: readonly (readonly [unknown, unknown])[]): number {
  const [recall, precision] = [0, 1].map((side) => {
    const shares = pairs.map((pair) => {
      const group = pairs.filter((other) => other[side] === pair[side]);
      return group.filter((other) => other[1 - side] === pair[1 - side]).length / group.length;
    });
    return mean(shares);
  });
  return (200 * precision * recall) / (precision + recall);
}

const claims: [string, boolean][] = [];
for (const { corpus, isDated, least } of SETS) {
  const clusters = await loadCorpus(corpus);
  const topicOf = new Map<Document, string>();
  for (const { id, documents } of clusters) {
    // The parts of an update topic are one story. Links would give the answer away.
    const topic = id.replace(/-[ABC]$/, "");
    for (const { title, text, source, date } of documents)
      topicOf.set({ id: `${topicOf.size}`, title, text, source, ...(isDated && { date }) }, topic);
  }
  const stories = findStories(shuffled([...topicOf.keys()], seededRandom(1)));
  const f1 = bCubed(
    stories.flatMap((story) => story.documents.map((one) => [topicOf.get(one), story] as const)),
  );
  const mistaken = clusters.filter(({ documents }) => isMixture(documents)).length;
  const name = `${corpus}${isDated ? "" : ", undated"}`;
  console.log(
    `${name}: B-cubed F1 ${f1.toFixed(1)}; ${mistaken} of ${clusters.length} clusters taken for mixtures`,
  );
  if (least > 0) claims.push([`${name} reaches ${least}`, f1 >= least]);
  claims.push([`${name}: a cluster is seldom taken for a mixture`, mistaken <= 0.05 * clusters.length]);
}
reportClaims(claims);
