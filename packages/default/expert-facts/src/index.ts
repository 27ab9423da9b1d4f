import { annotationOf, type Expert, SCORE_UNIT } from "@mas/experts";
import { facts } from "@mas/facts";
import type { PrintedSentence, Sentence } from "@mas/tree";
import manifest from "../package.json" with { type: "json" };
import { latestValues, outdatedAdvice, sentencesWithLatest } from "./latest.js";
import { repeatConstraints } from "./repeats.js";
import { conceptOf, withdrawalConstraints, withdrawalsToTell } from "./withdrawals.js";

/** Keeps out repeats and what is out of date, and says who else tells it and who disagrees. */
const expert: Expert<null> = {
  name: "facts",
  version: manifest.version,
  description: "The latest figure, withdrawals, repeats, and who agrees or differs",
  unit: SCORE_UNIT,
  model: null,
  needs: [facts],
  survey(reading) {
    const found = annotationOf(reading, facts);
    const withdrawals = withdrawalsToTell(found);
    return {
      concepts: [...latestValues(found), ...withdrawals.map(conceptOf)],
      shortlist: [
        ...sentencesWithLatest(found),
        ...withdrawals.flatMap(({ sentence, context }) => [sentence, context ?? sentence]),
      ],
    };
  },
  advise(cluster) {
    const found = annotationOf(cluster, facts);
    const { scores, constraints } = outdatedAdvice(found, cluster.forests);
    return {
      scores,
      constraints: [
        ...constraints,
        ...withdrawalConstraints(found, cluster.forests),
        ...repeatConstraints(found, cluster),
      ],
    };
  },
  conclude(cluster, printed) {
    const found = annotationOf(cluster, facts);
    const parseOf = ({ source }: PrintedSentence): Sentence | undefined =>
      cluster.forests.find(
        ({ sentence }) => sentence.document === source.document && sentence.start === source.start,
      )?.sentence;
    return { evidence: printed.map((sentence) => found.evidenceFor(sentence, parseOf(sentence))) };
  },
};

export default expert;
