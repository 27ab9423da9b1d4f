import { isStopWord } from "@mas/text";
import {
  headToken,
  isWordlike,
  objectsOf,
  type Sentence,
  subjectOf,
  subtrees,
  type Token,
  type Tree,
} from "@mas/tree";

export function isContentWord(text: string): boolean {
  return isWordlike(text) && !isStopWord(text);
}

/** The lemma is in lower case, so only the text tells "US" from "us". */
export function isContentLemma(text: string, lemma: string): boolean {
  return isContentWord(text) && (lemma === text.toLowerCase() || !isStopWord(lemma));
}

/** The content lemmas, each with whether it heads a subject or an object at least once. */
export function lemmasOf({ tokens, tree }: Sentence): Map<string, boolean> {
  const heads = new Set(
    subtrees(tree)
      .flatMap(argumentsOf)
      .flatMap(headsOf)
      .flatMap((head) => compoundEndingAt(tokens, head)),
  );
  const lemmas = new Map<string, boolean>();
  for (const [at, { text, lemma }] of tokens.entries()) {
    if (isContentLemma(text, lemma)) lemmas.set(lemma, lemmas.get(lemma) || heads.has(at));
  }
  return lemmas;
}

/** The subject of a clause, or the objects of a verb or of a preposition. */
function argumentsOf(node: Tree): Tree[] {
  if (node.label === "PP") return node.children.filter(({ label }) => label === "NP");
  return [subjectOf(node) ?? [], objectsOf(node)].flat();
}

/** "Supreme Court" and "peace talks" play their role as a whole. */
function compoundEndingAt(tokens: readonly Token[], head: number): number[] {
  const compound = [head];
  for (let at = head - 1; tokens[at]?.tag.startsWith("NN"); at--) compound.push(at);
  return compound;
}

/** "The mayor and the governor" has two heads. */
function headsOf(phrase: Tree): number[] {
  const conjuncts = phrase.children.filter((child) => child.label === "NP");
  const isCoordinated = conjuncts.length > 1 && phrase.children.some((child) => child.label === "CC");
  return isCoordinated ? conjuncts.flatMap(headsOf) : [headToken(phrase)];
}
