import { type Cluster, type Expert, type Reading, SCORE_UNIT, type Survey } from "@mas/experts";
import { vocabulary } from "@mas/facts";
import { pronounKind, wordTableOf } from "@mas/text";
import type { Advice, Constraint, Sentence, TokenEdit } from "@mas/tree";
import manifest from "../package.json" with { type: "json" };
import { introduceMinorPeople, introductionConstraints, mendNames } from "./introductions.js";
import { mentions } from "./mentions.js";
import { findOpinions, markQuotation } from "./opinion.js";
import { referenceConstraints } from "./references.js";
import { awkwardness, SEVERITY } from "./standing.js";

/** A sentence that opens with a pronoun is of use only after the one before it. */
function survey(reading: Reading): Survey {
  const table = wordTableOf(reading);
  const leaning = reading.sentences.filter(
    (each) => each.index > 0 && /^(?:person|plural)$/.test(pronounKind(table.wordsIn(each)[0].text) ?? ""),
  );
  return { context: new Map(leaning.map(({ id }) => [id, id - 1])) };
}

function editsOf(reading: Reading, sentence: Sentence): TokenEdit[] {
  return [...markQuotation(sentence, reading.sentences), ...introduceMinorPeople(reading, sentence)];
}

function advise(cluster: Cluster): Advice {
  const { forests, sentences } = cluster;
  const isOpinion = findOpinions(cluster);
  const alone = forests.flatMap((forest, at): Constraint[] => {
    const { sentence, root } = forest;
    const previous =
      sentence.index > 0 && forests[at - 1]?.sentence.id === sentence.id - 1 ? forests[at - 1] : undefined;
    const severity = awkwardness(sentence, sentences) ?? (isOpinion(sentence) ? SEVERITY.aside : undefined);
    const bans: Constraint[] = severity === undefined ? [] : [{ kind: "ban", node: root, severity }];
    return [...bans, ...referenceConstraints(forest, previous)];
  });
  return { constraints: [...alone, ...introductionConstraints(cluster)] };
}

/** Makes sentences that were written apart read as one text. It is made of rules, and has no model. */
const coherence: Expert<null> = {
  name: "coherence",
  version: manifest.version,
  description: "Clear names and references, and no opinion without its owner",
  unit: SCORE_UNIT,
  model: null,
  needs: [vocabulary, mentions],
  survey,
  edit: (reading, parsed) => new Map(parsed.map((sentence) => [sentence.id, editsOf(reading, sentence)])),
  advise,
  mend: mendNames,
};

export default coherence;
