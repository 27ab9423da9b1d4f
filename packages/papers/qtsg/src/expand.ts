import {
  buildForest,
  type Forest,
  isLeaf,
  parentsOf,
  type RewritePlan,
  type Sentence,
  subtrees,
  type TokenEdit,
  type Tree,
} from "@mas/tree";
import { clauseContext, headOf, matches, replacedRun } from "./match.js";
import { withPunctuation } from "./plan.js";
import {
  deletedPhraseAt,
  describeRule,
  type Grammar,
  kindOf,
  matchedChildren,
  patternOf,
  positionOf,
  type Rule,
  substitutionOf,
} from "./rule.js";

type Expander = (sentence: Sentence, edits?: readonly TokenEdit[]) => Forest;

/** Gives a function that packs all the grammar's rewrites of a sentence into a forest. */
export function createExpander(grammar: Grammar): Expander {
  const rulesByPattern = new Map<string, Rule[]>();
  for (const rule of grammar.rules) {
    const pattern = patternOf(rule.label, rule.source);
    rulesByPattern.set(pattern, [...(rulesByPattern.get(pattern) ?? []), rule]);
  }
  const rulesAt = (tree: Tree): readonly Rule[] => {
    const labels = matchedChildren(tree).map((child) => child.label);
    return rulesByPattern.get(patternOf(tree.label, labels)) ?? [];
  };

  const extractions = (sentence: Sentence): RewritePlan[] => {
    // No rule's fragment holds quotation marks, and without them a speaker's "we" would be the writer's.
    if (sentence.tokens.some(({ tag }) => tag === "``" || tag === "''")) return [];
    const parents = parentsOf(sentence.tree);
    return subtrees(sentence.tree).flatMap((clause): RewritePlan[] => {
      const context = clauseContext(clause, parents, sentence);
      if (!context) return [];
      const { speaker = "" } = context;
      const rule = rulesAt(clause).find(
        ({ within, governor = context.governor, heads = [speaker] }) =>
          within === context.within && governor === context.governor && heads.includes(speaker),
      );
      return rule ? [{ rule: nameOf(rule, speaker), kind: "extraction", parts: [clause] }] : [];
    });
  };

  return (sentence, edits) => {
    const plansFor = (tree: Tree): RewritePlan[] => {
      const plans = rulesAt(tree)
        .filter((rule) => rule.within === undefined && matches(rule, tree, sentence))
        .map((rule) => applyRule(rule, tree, sentence));
      if (tree !== sentence.tree) return plans;
      const isNew = ({ parts }: RewritePlan): boolean =>
        !plans.some(
          (plan) =>
            plan.parts.includes(parts[0]) &&
            plan.parts.every((part) => part === parts[0] || part.label === "."),
        );
      return [...plans, ...extractions(sentence).filter(isNew)];
    };
    return buildForest(sentence, { edits, plansFor });
  };
}

/** A trace names only the head that matched. */
function nameOf(rule: Rule, head: string): string {
  return describeRule({ ...rule, heads: rule.heads && [head] });
}

function applyRule(rule: Rule, tree: Tree, sentence: Sentence): RewritePlan {
  const children = matchedChildren(tree);
  const kept = rule.target.map((item) => children[positionOf(item)]);
  const name = nameOf(rule, headOf(children[deletedPhraseAt(rule)] ?? tree, sentence));
  const substitution = substitutionOf(rule);
  if (!substitution) return { rule: name, kind: kindOf(rule), parts: withPunctuation(tree, kept) };
  const run = replacedRun(substitution, children);
  const around = (node: Tree): Tree[] => {
    if (node.end <= run.start || run.end <= node.start) return [node];
    if (isLeaf(node)) return node.start === run.start ? [run] : [];
    return node.children.flatMap(around);
  };
  return {
    rule: name,
    kind: "substitution",
    parts: withPunctuation(tree, kept).flatMap(around),
    substitutes: new Map([[run, substitution.word]]),
  };
}
