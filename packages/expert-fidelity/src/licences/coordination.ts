import type { Tree } from "@mas/tree";
import {
  type Analysis,
  firstVerb,
  hasTense,
  lexicalPhrase,
  mainLemma,
  phrasesOf,
  textOf,
} from "../analysis.js";
import { strandsVerb } from "../guards/complements.js";
import { isStatement } from "../guards/parse.js";
import { holdsOperator, isAsserted } from "../guards/scope.js";
import { CREDITING } from "../speech.js";

/** Whether `kept` is the first of statements or predicates joined by "and", and can stand for them. */
export function keepsFirstConjunct(sentence: Analysis, parent: Tree, kept: readonly Tree[]): boolean {
  const [first, ...rest] = phrasesOf(parent);
  if (kept.length !== 1 || kept[0] !== first || first.label !== parent.label) return false;
  const isJoined =
    rest.some(({ label }) => label === "CC") &&
    rest.every((each) =>
      each.label === "CC" ? textOf(sentence, each) === "and" : each.label === first.label,
    );
  if (!isJoined || !isAsserted(sentence, parent)) return false;
  const conjuncts = [first, ...rest.filter(({ label }) => label !== "CC")];
  const areAlike =
    parent.label === "S"
      ? conjuncts.every(isStatement)
      : parent.label === "VP" &&
        (conjuncts.every(hasTense) || conjuncts.every((each) => firstVerb(each)?.label === "VBN"));
  const predicate = lexicalPhrase(first);
  const following = sentence.words.slice(parent.end).join(" ");
  const closes =
    !/\w/.test(following) ||
    (following.startsWith(",") && sentence.words.slice(parent.end).some((word) => CREDITING.test(word)));
  return (
    areAlike &&
    closes &&
    mainLemma(sentence, first) !== "" &&
    !strandsVerb(sentence, predicate, phrasesOf(predicate)) &&
    !holdsOperator(sentence, { start: 0, end: first.start })
  );
}
