import {
  buildForest,
  type Forest,
  parentsOf,
  type RewritePlan,
  type Sentence,
  subtrees,
  type TokenEdit,
  type Tree,
} from "@mas/tree";
import { cutPlans, cutsIn } from "./cuts.js";
import { withPunctuation } from "./plan.js";
import {
  clauseContext,
  describeRule,
  type Grammar,
  kindOf,
  matchedChildren,
  patternOf,
  positionOf,
  type Rule,
} from "./rule.js";

export type Expander = (sentence: Sentence, edits?: readonly TokenEdit[]) => Forest;

export interface ExpanderOptions {
  /**
   * Offer each deletion that the rules make, in any company and any combination, and no substitution or
   * reordering. Many such rewrites are wrong, so this needs an expert that judges them.
   */
  readonly generalize?: boolean;
}

/** Gives a function that packs all the grammar's rewrites of a sentence into a forest. */
export function createExpander(grammar: Grammar, { generalize = false }: ExpanderOptions = {}): Expander {
  const rulesByPattern = new Map<string, Rule[]>();
  for (const rule of grammar.rules) {
    const pattern = patternOf(rule.label, rule.source);
    rulesByPattern.set(pattern, [...(rulesByPattern.get(pattern) ?? []), rule]);
  }
  const rulesAt = (tree: Tree): readonly Rule[] => {
    const labels = matchedChildren(tree).map((child) => child.label);
    return rulesByPattern.get(patternOf(tree.label, labels)) ?? [];
  };
  const cuts = cutsIn(grammar);

  const extractions = (sentence: Sentence): RewritePlan[] => {
    const parents = parentsOf(sentence.tree);
    return subtrees(sentence.tree).flatMap((clause): RewritePlan[] => {
      const within = clause.label === "S" ? clauseContext(clause, parents, sentence) : undefined;
      const rule = within && rulesAt(clause).find((rule) => rule.within === within);
      return rule ? [{ rule: describeRule(rule), kind: "extraction", parts: [clause] }] : [];
    });
  };

  return (sentence, edits) => {
    const plansFor = (tree: Tree): RewritePlan[] => {
      const plans = generalize
        ? cutPlans(tree, cuts)
        : rulesAt(tree).flatMap(
            (rule) => (rule.within === undefined && applyRule(rule, tree, sentence)) || [],
          );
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

function applyRule(rule: Rule, tree: Tree, { tokens }: Sentence): RewritePlan | undefined {
  const children = matchedChildren(tree);
  const substitutes = new Map<Tree, string>();
  for (const item of rule.target) {
    if (typeof item === "number") continue;
    const leaf = children[item.from];
    if (tokens[leaf.start].text !== item.replaces) return undefined;
    substitutes.set(leaf, item.word);
  }
  const kept = rule.target.map((item) => children[positionOf(item)]);
  return { rule: describeRule(rule), kind: kindOf(rule), parts: withPunctuation(tree, kept), substitutes };
}
