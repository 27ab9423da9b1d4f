import { annotationOf, type Expander } from "@mas/experts";
import { buildForest, isPunctuation, type RewritePlan, type Tree } from "@mas/tree";
import manifest from "../package.json" with { type: "json" };
import { cuts, type JudgedCut } from "./cuts.js";

/** A cut is made freely below this chance of harm. */
export const MAX_HARM = 0.09;
/** Below this chance, a cut is offered for when nothing else fits. */
const MAX_HARM_TO_FIT = 0.5;
/** A constituent has at most 2³ − 1 rewrites. */
const MAX_CUTS = 3;
const SEPARATOR = /^[,:]$/;

/** A comma beside a cut goes with it. The printer puts back what is needed. */
function planOf(parent: Tree, dropped: readonly Tree[]): RewritePlan {
  const phrases = parent.children.filter((child) => !isPunctuation(child));
  const isDropped = (phrase?: Tree): boolean => dropped.some((each) => each === phrase);
  const standsBesideCut = (mark: Tree): boolean =>
    isDropped(phrases.findLast(({ start }) => start < mark.start)) ||
    isDropped(phrases.find(({ start }) => start > mark.start));
  const parts = parent.children.filter(
    (child) => !dropped.includes(child) && !(SEPARATOR.test(child.label) && standsBesideCut(child)),
  );
  const labelsOf = (trees: readonly Tree[]): string =>
    trees.flatMap((tree) => (isPunctuation(tree) ? [] : tree.label)).join(" ");
  return { rule: `${parent.label} → ${labelsOf(phrases)} ⇒ ${labelsOf(parts)}`, kind: "deletion", parts };
}

/** Each combination of a constituent's cuts. */
function plansFor(parent: Tree, offered: readonly JudgedCut[]): RewritePlan[] {
  const own = offered.filter((cut) => cut.parent === parent).slice(0, MAX_CUTS);
  const droppedBy = (mask: number): Tree[] => own.flatMap((cut, at) => ((mask >> at) & 1 ? cut.dropped : []));
  return Array.from({ length: 2 ** own.length - 1 }, (_, at) => planOf(parent, droppedBy(at + 1)));
}

/** Offers the cuts that the guards allow and that are unlikely to do harm. */
export const trimmer: Expander<null> = {
  name: "trimmer",
  version: manifest.version,
  model: null,
  needs: [cuts],
  create: (_, reading) => (sentence, edits) => {
    const cutsOf = annotationOf(reading, cuts);
    const offered = cutsOf(sentence)
      .filter(({ harm }) => harm < MAX_HARM_TO_FIT)
      .sort((a, b) => a.harm - b.harm);
    return buildForest(sentence, { edits, plansFor: (tree) => plansFor(tree, offered) });
  },
};
