import {
  type Constraint,
  type Derivation,
  derive,
  type Forest,
  type ForestNode,
  isWordlike,
  type PhraseNode,
  printDerivation,
  type WordNode,
} from "@mas/tree";
import type { CombinedAdvice } from "./advice.js";
import { deriveBest } from "./forms.js";
import type { Wording } from "./options.js";
import { type Pinned, type Steering, tokensIn } from "./steering.js";

type Constraints = CombinedAdvice["constraints"];

/** The search for a pinned wording gives each matching word 1, so these two must exceed the length of any sentence. */
const RESTORED_WORD = 1e6;
const BANNED_REWRITE = 1e3;
/** Decides between forms with the same words, such as two orders of them. */
const SAME_RULE = 0.01;
const QUOTED_WORDS = 6;

/** Adds the pins to the experts' constraints. A pin overrules any ban on the sentence as it was written or pinned. */
export function withPins(
  constraints: Constraints,
  forests: readonly Forest[],
  { pinned }: Steering,
): Constraints {
  const banned = new Set(constraints.flatMap((each) => (each.kind === "ban" ? each.node : [])));
  const allowed = new Set<ForestNode>();
  /** The nodes of the sentences whose wording is settled. */
  const settled = new Map<ForestNode, Forest>();
  const forced = forests.flatMap((forest): readonly ForestNode[] => {
    const pin = pinned.get(forest.sentence.id);
    if (!pin) return [];
    const { nodes } = pin.wording ? closestTo(pin.wording, pin, forest, banned) : derive(forest);
    for (const node of nodes) allowed.add(node);
    if (!pin.wording) return [forest.root, ...pin.kept.map((token) => forest.leaves[token])];
    for (const node of forest.nodes) settled.set(node, forest);
    return nodes;
  });
  const isOverruled = (constraint: Constraint): boolean => {
    if (constraint.kind === "ban") return allowed.has(constraint.node);
    if (constraint.kind === "force") return false;
    const nodes = constraint.kind === "requires" ? [constraint.node, ...constraint.anyOf] : constraint.nodes;
    return settled.has(nodes[0]) && nodes.every((node) => settled.get(node) === settled.get(nodes[0]));
  };
  return [
    ...constraints.filter((constraint) => !isOverruled(constraint)),
    ...forced.map((node): Constraint => ({ kind: "force", node })),
  ];
}

/** The form of the sentence that is nearest to the wording, and has the restored words. */
function closestTo(
  wording: Wording,
  { kept }: Pinned,
  forest: Forest,
  banned: ReadonlySet<ForestNode>,
): Derivation {
  const { sentence } = forest;
  const substitutions = wording.edits.filter(({ reason }) => reason === "substitution");
  const substitutes = new Map(
    substitutions.map(({ span, text }) => [tokensIn(sentence, span)[0], text.toLowerCase()]),
  );
  const printed = new Set(
    [...wording.kept, ...wording.edits.map(({ span }) => span)].flatMap((span) => tokensIn(sentence, span)),
  );
  const gainOfWord = ({ token, substitute }: WordNode): number => {
    if (kept.includes(token)) return substitute === undefined ? RESTORED_WORD : 0;
    const isWanted = printed.has(token) && substitutes.get(token) === substitute?.toLowerCase();
    // The printer may have tidied away a mark that the pinned form had.
    if (!isWordlike(sentence.tokens[token].text)) return isWanted ? 1 : 0;
    return isWanted ? 1 : -1;
  };
  const gainOfForm = (form: PhraseNode): number => {
    if (!form.rewrite) return 0;
    if (wording.rules.includes(form.rewrite.rule)) return SAME_RULE;
    return banned.has(form) ? -BANNED_REWRITE : -SAME_RULE;
  };
  return deriveBest(forest, (node) => {
    if (node.kind === "choice") return 0;
    return node.kind === "word" ? gainOfWord(node) : gainOfForm(node);
  });
}

/** Warns of each pinned sentence that prints a word against an expert, as it does when its context is banned. */
export function notesOnPins(
  derivations: readonly Derivation[],
  constraints: Constraints,
  { pinned }: Steering,
): string[] {
  const kept = new Set(derivations.flatMap(({ nodes }) => nodes));
  return derivations
    .filter(({ forest }) => pinned.has(forest.sentence.id))
    .flatMap((derivation) => {
      const { sentence } = derivation.forest;
      const own = new Set(derivation.nodes);
      const [objection] = constraints.flatMap((each) => {
        const isUnmet =
          each.kind === "ban" || (each.kind === "requires" && !each.anyOf.some((node) => kept.has(node)));
        return isUnmet && each.node.kind === "word" && own.has(each.node)
          ? { expert: each.expert, word: sentence.tokens[each.node.token] }
          : [];
      });
      const word = objection?.word.text ?? bareSurname(derivation, derivations);
      if (!word) return [];
      // A figure may be barred for being out of date, which no context would mend.
      const reason =
        objection?.word.tag === "CD"
          ? `the ${objection.expert} expert would leave out “${word}”`
          : `“${word}” lacks the context that it has in its source`;
      const opening = sentence.text.split(/\s+/, QUOTED_WORDS).join(" ").replace(/["“”]/g, "");
      return `The pinned sentence “${opening}…” may mislead: ${reason}.`;
    });
}

/** A name that a pinned wording shortens, though no sentence before it names that person any more. */
function bareSurname(derivation: Derivation, ordered: readonly Derivation[]): string | undefined {
  const { forest, nodes } = derivation;
  const earlier = ordered.slice(0, ordered.indexOf(derivation)).map((each) => printDerivation(each).text);
  return forest.edits.find(
    ({ start, text, reason }) =>
      reason === "name" &&
      !text.includes(" ") &&
      nodes.includes(forest.leaves[start]) &&
      !forest.sentence.tokens.slice(0, start).some((token) => token.text === text) &&
      !earlier.some((printed) => printed.includes(text)),
  )?.text;
}
