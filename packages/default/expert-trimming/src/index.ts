import { annotationOf, type Cluster, type Expert, SCORE_UNIT } from "@mas/experts";
import type { Advice, Constraint, ForestNode, Rewrite } from "@mas/tree";
import manifest from "../package.json" with { type: "json" };
import { cuts, type JudgedCut } from "./cuts.js";
import { MAX_HARM, trimmer } from "./trimmer.js";

export { trimmer };

/** The cuts that a rewrite is made of. Nothing, if it does anything else. */
function cutsIn({ kind, dropped }: Rewrite, safe: readonly JudgedCut[]): JudgedCut[] | undefined {
  const made = safe.filter((cut) => cut.dropped.every((tree) => dropped.includes(tree)));
  const isCovered = dropped.every((tree) => made.some((cut) => cut.dropped.includes(tree)));
  return kind === "deletion" && made.length > 0 && isCovered ? made : undefined;
}

function advise(cluster: Cluster): Advice {
  const cutsOf = annotationOf(cluster, cuts);
  const scores = new Map<ForestNode, number>();
  const constraints: Constraint[] = [];
  for (const { sentence, nodes } of cluster.forests) {
    for (const node of nodes) {
      if (node.kind !== "phrase" || !node.rewrite) continue;
      const harms = cutsIn(node.rewrite, cutsOf(sentence))?.map(({ harm }) => harm);
      if (!harms) {
        constraints.push({ kind: "ban", node });
        continue;
      }
      scores.set(node, -harms.reduce((sum, harm) => sum + harm));
      // A cut that the reader may miss is made only if nothing fits without one.
      const severity = Math.max(...harms);
      if (severity >= MAX_HARM) constraints.push({ kind: "ban", node, severity });
    }
  }
  return { scores, constraints };
}

/** Charges each rewrite its chance of doing harm, and bans any that is not made of safe cuts. */
const trimming: Expert<null> = {
  name: "trimming",
  version: manifest.version,
  description: "Only cuts that keep the meaning, each at a price",
  unit: SCORE_UNIT,
  model: null,
  needs: [cuts],
  advise,
};

export default trimming;
