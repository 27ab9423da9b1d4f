import type { Tree } from "@mas/tree";
import {
  anyOf,
  type Cut,
  core,
  hasTense,
  mainLemma,
  mainVerb,
  phrasesOf,
  tagAt,
  textOf,
} from "../analysis.js";
import { isFinal, isFronted, isSetOff, mayHoldMainClause } from "../guards/boundaries.js";
import { isPastEvent, mayWiden } from "../guards/scope.js";
import type { Kind } from "./licence.js";

const BACKGROUND =
  /^(?:after|following|amid|despite|during|because|due to|in the wake of|in response to|in an? (?:effort|bid|attempt) to|in order to)\b/;
/** As prepositions these may open a complement: "described as a hero". */
const BEFORE_CLAUSE = /^(?:when|while|as(?! (?:if|though|long|soon|well|much|many|far)\b))\b/;
/** A concession that comes first gives way to the main clause. One that comes last qualifies it. */
const WHEN_FRONTED = /^(?:although|though|even though|while|in an? |before|at an? )/;
/** "The move came after…", "It began when…": the circumstance is the news. */
const NEEDS_BACKGROUND = anyOf(`
  be, have, come, occur, happen, begin, start, end, take, follow, name, look, arise, emerge, become, go, get, do,
  make, remain, stay, seem, appear, rise, fall, increase, double`);
const MEASURE = anyOf(`second, minute, hour, day, week, month, year, decade, moment`);

/** The cause or the setting of something that happened: "after a week of rain". */
export function background(cut: Cut): Kind | undefined {
  const { sentence, parent, child } = cut;
  if (!/^(?:PP|SBAR)$/.test(child.label) || !/^(?:VP|S)$/.test(parent.label)) return undefined;
  const text = textOf(sentence, child);
  const isClause = child.label === "SBAR" && hasTense(phrasesOf(child).at(-1) as Tree);
  const isKnown = BACKGROUND.test(text) || (isClause && BEFORE_CLAUSE.test(text));
  const isPlaced = isFronted(cut)
    ? isKnown || WHEN_FRONTED.test(text)
    : isKnown && (isSetOff(cut) || closesPredicate(cut));
  if (!isPlaced || NEEDS_BACKGROUND.test(mainLemma(sentence, parent))) return undefined;
  const isUnderWay = tagAt(sentence, mainVerb(parent) ?? -1) === "VBG";
  return !isUnderWay && isPastEvent(sentence, parent) && mayWiden(cut) ? "background" : undefined;
}

function closesPredicate({ sentence, parent, child }: Cut): boolean {
  const { start } = core(sentence, child);
  // "Two days after the vote" and "just as it opened" would leave their first words behind.
  const isMeasured =
    /^(?:RB.?|IN|CC)$/.test(tagAt(sentence, start - 1)) || MEASURE.test(sentence.tokens[start - 1]?.lemma);
  return (
    parent.label === "VP" && isFinal(sentence, child) && !isMeasured && !mayHoldMainClause(sentence, child)
  );
}
