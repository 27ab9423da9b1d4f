import type { Tree } from "@mas/tree";
import {
  type Analysis,
  anyOf,
  type Cut,
  clauseOf,
  core,
  firstVerb,
  hasTag,
  holdsAny,
  lineage,
  mainLemma,
  type Stretch,
  textOf,
} from "../analysis.js";
import { SAYING } from "../speech.js";

/** Under these words a narrower phrase does not imply a wider one: "no deaths on Monday" is not "no deaths". */
const OPERATOR = holdsAny(`
  not, n't, no, never, none, nor, neither, nobody, nothing, cannot, without, hardly, barely, scarcely, rarely,
  seldom, few, little, only, sole, solely, alone, except, if, unless, whether, until, any\\w*, all, every\\w*,
  each, always, most, first, second, third, fourth, fifth, \\d+(?:st|nd|rd|th), record, top, ever, too, enough,
  compared, same, den(?:y|ies|ied|ying), fail\\w*, refus\\w+, declined to, reject\\w*, doubt\\w*, lack\\w*, unable,
  unlikely, impossible, illegal, false\\w*, avoid\\w*, prevent\\w*, prohibit\\w*, forb[aei]d\\w*, ban(?:s|ned|ning)?,
  bar(?:s|red|ring), oppos(?:es?|ed|ing), stop\\w*, halt\\w*, rul\\w+ out`);
/** These only bound a number, and compare nothing. */
const BOUND =
  /\b(?:at least|at most|(?:more|less|fewer) than(?= \d| \w+ (?:hundred|dozen|million))|earlier|later)\b/g;

export function holdsOperator(sentence: Analysis, stretch: Stretch): boolean {
  const text = textOf(sentence, stretch).replace(BOUND, "");
  const ranks = sentence.tokens
    .slice(stretch.start, stretch.end)
    .some(({ tag, text }) => /^(?:JJ|RB)S$/.test(tag) && text !== "least");
  return ranks || OPERATOR.test(text) || /\bthan\b/.test(text);
}

/** Whether a negation, a quantifier, a condition or a comparison may have the cut within its reach. */
export function isUnderOperator({ sentence, parent, child }: Cut): boolean {
  const clause = clauseOf(sentence, parent);
  // In "said on Monday that it will not", what is said has no hold on the day.
  const speaks = parent.label === "VP" && SAYING.test(mainLemma(sentence, parent));
  const said = speaks && parent.children.find(({ label, start }) => label === "SBAR" && start >= child.end);
  return (
    holdsOperator(sentence, { start: 0, end: child.start }) ||
    holdsOperator(sentence, { start: child.end, end: said ? said.start : clause.end })
  );
}

const FACTUAL_LINK = anyOf(`after, when, because, while, as, although, though`);

/** Whether the sentence, or a speaker in it, puts this phrase's clause forward as true. */
export function isAsserted(sentence: Analysis, tree: Tree): boolean {
  return lineage(sentence, tree).every((node) => {
    const parent = sentence.parents.get(node);
    if (!parent) return true;
    if (node.label === "VP" && parent.label === "NP") return false;
    if (node.label === "S") return /^(?:S|SINV|SBAR)$/.test(parent.label) && firstVerb(node)?.label !== "TO";
    if (node.label !== "SBAR") return true;
    const { start } = core(sentence, node);
    const opener = sentence.words[start];
    if (/^wh(?:o|ich|ere|ose)$/.test(opener)) return sentence.words[start - 1] === ",";
    if (FACTUAL_LINK.test(opener)) return parent.label !== "NP";
    return parent.label === "VP" && SAYING.test(mainLemma(sentence, parent));
  });
}

/** Whether the clause tells of something that took place, as against a habit, a plan or a possibility. */
export function isPastEvent(sentence: Analysis, tree: Tree): boolean {
  const clause = clauseOf(sentence, tree);
  const verb = firstVerb(clause);
  if (!verb) return false;
  const isPerfect =
    sentence.tokens[verb.start].lemma === "have" &&
    hasTag(sentence, { start: verb.end, end: verb.end + 2 }, /^VBN$/);
  return verb.label === "VBD" || isPerfect;
}

/** A phrase that narrows a statement can go only where the wider statement follows from it. */
export function mayWiden(cut: Cut): boolean {
  return isAsserted(cut.sentence, cut.parent) && !isUnderOperator(cut);
}
