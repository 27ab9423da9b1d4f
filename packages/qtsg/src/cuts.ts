import { headChild, headPosition, type RewritePlan, type Tree } from "@mas/tree";
import { wordChildren } from "./align.js";
import { withPunctuation } from "./plan.js";
import { describeRule, type Grammar, kindOf, matchedChildren } from "./rule.js";

const MAX_CUTS = 4;

function cutName(parent: string, child: string, beforeHead: boolean): string {
  return `${parent} ${beforeHead ? "<" : ">"} ${child}`;
}

/** Each kind of child that some rule deletes, by its parent and its side of the head. */
export function cutsIn(grammar: Grammar): Set<string> {
  const cuts = new Set<string>();
  for (const { label, source, target } of grammar.rules.filter((rule) => kindOf(rule) === "deletion")) {
    const head = headPosition(label, source);
    for (const [at, child] of source.entries()) {
      if (!target.includes(at) && child !== "CC") cuts.add(cutName(label, child, at < head));
    }
  }
  return cuts;
}

/** Every combination of the cuts that this constituent allows, whether or not training saw it. */
export function cutPlans(tree: Tree, cuts: ReadonlySet<string>): RewritePlan[] {
  const children = wordChildren(tree);
  const head = headChild(tree);
  const isCoordination = children.slice(1).some((child) => child.label === "CC");
  let choices: Tree[][];
  if (isCoordination)
    choices = children.filter((child) => child.label === tree.label).map((child) => [child]);
  else {
    const droppable = children
      .filter(
        (child) => child !== head && cuts.has(cutName(tree.label, child.label, child.start < head.start)),
      )
      .slice(0, MAX_CUTS);
    choices = Array.from({ length: 2 ** droppable.length - 1 }, (_, mask) =>
      children.filter((child) => !droppable.includes(child) || (mask >> droppable.indexOf(child)) & 1),
    );
  }
  const matched = matchedChildren(tree);
  const source = matched.map((child) => child.label);
  return choices.map((kept) => ({
    rule: describeRule({ label: tree.label, source, target: kept.map((child) => matched.indexOf(child)) }),
    kind: "deletion",
    parts: withPunctuation(tree, kept),
  }));
}
