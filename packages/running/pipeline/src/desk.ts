import { type Desk, type Line, remembered, sumOf } from "@mas/experts";
import {
  type Concept,
  type Constraint,
  countWords,
  type Forest,
  type ForestNode,
  type RawSentence,
} from "@mas/tree";
import type { ByExpert, CombinedAdvice } from "./advice.js";
import type { Draft } from "./draft.js";
import { type Form, formOf, formsOf, isSameForm } from "./forms.js";
import type { Limits } from "./limits.js";
import { openingScore } from "./openers.js";
import { chargesOn } from "./repetitions.js";
import { ruleCheck } from "./rules.js";

function fits(draft: readonly Line[], { words, sentences = Infinity }: Limits): boolean {
  return draft.length <= sentences && sumOf(draft, (line) => line.words) <= words;
}

/** For drafts of whole, unparsed sentences, before the experts have advised. */
export function roughDesk(
  sentences: readonly RawSentence[],
  concepts: readonly Concept[],
  pinned: readonly RawSentence[],
  limits: Limits,
): Desk {
  return {
    lines: sentences.map((sentence) => ({ sentence, words: countWords(sentence.text) })),
    concepts,
    required: pinned,
    sentences: limits.sentences,
    solved: [],
    allows: (draft) => fits(draft, limits),
    advised: () => 0,
  };
}

function scoreIn(tables: ByExpert<ForestNode>, { derivation }: Form): number {
  let sum = 0;
  for (const table of tables.values()) for (const node of derivation.nodes) sum += table.get(node) ?? 0;
  return sum;
}

/** For drafts under all the advice. The constraints that the solver had to lift are lifted here too. */
export function advisedDesk(
  forests: readonly Forest[],
  advice: CombinedAdvice,
  solved: readonly Draft[],
  limits: Limits,
): Desk {
  const lifted = new Set<Constraint>(solved[0].choice.lifted);
  const constraints = advice.constraints.filter((constraint) => !lifted.has(constraint));
  const nodesOf = (kind: "ban" | "force"): Set<ForestNode> =>
    new Set(constraints.flatMap((each) => (each.kind === kind ? [each.node] : [])));
  const [banned, forced] = [nodesOf("ban"), nodesOf("force")];
  const forms = forests.flatMap((forest) => formsOf(forest, banned, forced));
  const listed = (form: Form): Form => {
    const same = forms.find((other) => other.sentence === form.sentence && isSameForm(form, other));
    if (!same) forms.push(form);
    return same ?? form;
  };
  const solvedForms = solved
    .filter(({ choice }) => choice.lifted.every((constraint) => lifted.has(constraint)))
    .map(({ paragraphs }) => paragraphs.flat().map((derivation) => listed(formOf(derivation))));
  const keepsRules = ruleCheck(forms, constraints);
  const scoreOf = remembered((form: Form) => scoreIn(advice.scores, form));
  const asOpener = remembered((form: Form) => openingScore(advice.openers, form.derivation.forest));
  const scorerAfter = remembered((opener: Forest) => {
    const tables = advice.afterOpener(opener);
    return remembered((form: Form) => scoreIn(tables, form));
  });
  return {
    lines: forms,
    concepts: advice.concepts,
    required: forests
      .filter(({ nodes }) => nodes.some((node) => forced.has(node)))
      .map(({ sentence }) => sentence),
    sentences: limits.sentences,
    solved: solvedForms,
    allows: (draft: readonly Form[]) =>
      fits(draft, limits) && draft.every((form) => asOpener(form) <= asOpener(draft[0])) && keepsRules(draft),
    advised(draft: readonly Form[]) {
      const afterOpener = scorerAfter(draft[0].derivation.forest);
      let sum = asOpener(draft[0]);
      for (const form of draft) sum += scoreOf(form) + afterOpener(form);
      if (advice.repetitions.length === 0) return sum;
      const derivations = draft.map(({ derivation }) => derivation);
      const charges = chargesOn(derivations, advice.repetitions);
      return charges.flatMap((byExpert) => [...byExpert.values()]).reduce((left, cost) => left - cost, sum);
    },
  };
}
