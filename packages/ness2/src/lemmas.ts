import { isStopWord } from "@mas/text";
import { headToken, isWordlike, objectsOf, type Sentence, subjectOf, subtrees, type Tree } from "@mas/tree";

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
      .flatMap((node) => [subjectOf(node) ?? [], objectsOf(node)].flat())
      .flatMap(headsOf),
  );
  const lemmas = new Map<string, boolean>();
  for (const [at, { text, lemma }] of tokens.entries()) {
    if (isContentLemma(text, lemma)) lemmas.set(lemma, lemmas.get(lemma) || heads.has(at));
  }
  return lemmas;
}

/** "The mayor and the governor" has two heads. */
function headsOf(phrase: Tree): number[] {
  const conjuncts = phrase.children.filter((child) => child.label === "NP");
  const isCoordinated = conjuncts.length > 1 && phrase.children.some((child) => child.label === "CC");
  return isCoordinated ? conjuncts.flatMap(headsOf) : [headToken(phrase)];
}
