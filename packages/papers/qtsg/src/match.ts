import { headToken, isLeaf, isWordlike, type Sentence, subjectOf, type Tree } from "@mas/tree";
import { wordChildren } from "./align.js";
import { breaksSentence, FINITE_VERB } from "./boundaries.js";
import { deletedPhraseAt, matchedChildren, type Pattern, type Substitution, substitutionOf } from "./rule.js";

const WEEKDAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)day$/;

/** How the words from this token on begin: with which preposition, or else with which tag. */
export function openingAt(token: number, { tokens }: Sentence): string {
  const { tag, lemma } = tokens[token];
  return tag === "IN" || tag === "TO" ? lemma : tag;
}

/** The lemma that a phrase is about: for "on Monday", the noun's. The days of the week count as one word. */
export function headOf(phrase: Tree, sentence: Sentence): string {
  const object = phrase.label === "PP" && wordChildren(phrase).at(-1);
  if (object) return headOf(object, sentence);
  return sentence.tokens[headToken(phrase)].lemma.replace(WEEKDAY, "weekday");
}

/** The tokens that a substitution would replace among these children, as one leaf. */
export function replacedRun({ from, replaces }: Substitution, children: readonly Tree[]): Tree {
  const { label, start } = children[from];
  return { label, start, end: start + replaces.split(" ").length, children: [] };
}

export function textOf({ start, end }: Pick<Tree, "start" | "end">, { tokens }: Sentence): string {
  return tokens
    .slice(start, end)
    .map(({ text }) => text.toLowerCase())
    .join(" ")
    .replaceAll("’", "'");
}

/** Whether the rule's source fragment is this constituent. */
export function matches(rule: Pattern, tree: Tree, sentence: Sentence): boolean {
  const children = matchedChildren(tree);
  const hasShape =
    tree.label === rule.label &&
    children.length === rule.source.length &&
    children.every(({ label }, at) => label === rule.source[at]);
  if (!hasShape) return false;
  const opensAt = (token: number): boolean =>
    rule.opening === undefined || (token < tree.end && rule.opening === openingAt(token, sentence));
  const substitution = substitutionOf(rule);
  if (substitution) {
    const run = replacedRun(substitution, children);
    // "Since" needs the tense that the source has.
    if (FINITE_VERB.test(run.label) && sentence.tokens.some(({ lemma }) => lemma === "since")) return false;
    return run.end <= tree.end && textOf(run, sentence) === substitution.replaces && opensAt(run.end);
  }
  const deleted: Tree | undefined = children[deletedPhraseAt(rule)];
  const isAnchored =
    !deleted || (opensAt(deleted.start) && (rule.heads?.includes(headOf(deleted, sentence)) ?? true));
  return isAnchored && !breaksSentence(rule, children, sentence);
}

/** Past any auxiliaries: "said" in "have said". */
function mainVerbOf(tree: Tree): number {
  const inner = tree.children.find(({ label }) => label === "VP");
  return inner ? mainVerbOf(inner) : headToken(tree);
}

export interface ClauseContext {
  /** Such as `S`, or `VP SBAR/that`. */
  readonly within: string;
  /** The word that the clause depends on, such as the verb that reports it. */
  readonly governor: string;
  /** The head of that verb's subject, if the verb is the sentence's main one. */
  readonly speaker?: string;
}

/** Where a clause stands. Undefined if it could not be a sentence. */
export function clauseContext(
  clause: Tree,
  parents: ReadonlyMap<Tree, Tree>,
  sentence: Sentence,
): ClauseContext | undefined {
  const { tokens } = sentence;
  const parent = parents.get(clause);
  if (!parent || clause.label !== "S") return undefined;
  const labels = clause.children.map((child) => child.label);
  const hasSubject = labels.includes("NP") && labels.indexOf("NP") < labels.indexOf("VP");
  if (!hasSubject || !FINITE_VERB.test(tokens[headToken(clause)].tag)) return undefined;
  // Reported speech and conjuncts end at a mark or a conjunction. Any other word means a wrong parse.
  const next = tokens[clause.end];
  if (parent.label === "S" && next && isWordlike(next.text) && next.tag !== "CC") return undefined;
  const host = parent.label === "SBAR" ? parents.get(parent) : parent;
  if (!host) return undefined;
  let reporter = host;
  while (reporter.label === "VP" && parents.has(reporter)) reporter = parents.get(reporter) as Tree;
  const subject = reporter === sentence.tree ? subjectOf(reporter) : undefined;
  const speaker = subject && headOf(subject, sentence);
  const governor = tokens[mainVerbOf(host)].lemma;
  if (host === parent) return { within: parent.label, governor, speaker };
  const [opener] = parent.children;
  const introduction =
    opener === clause ? "" : `/${isLeaf(opener) ? tokens[opener.start].lemma : opener.label}`;
  return { within: `${host.label} SBAR${introduction}`, governor, speaker };
}
