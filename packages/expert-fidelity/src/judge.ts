import { isPunctuation, type PhraseNode, type Rewrite, type Tree } from "@mas/tree";
import type { Analysis, Cut, Stretch } from "./analysis.js";
import { dependants } from "./guards/antecedents.js";
import { leadsIntoSpeechTag } from "./guards/boundaries.js";
import { strandsVerb } from "./guards/complements.js";
import { dropsQualifier } from "./guards/qualifiers.js";
import { breaksQuotation } from "./guards/quotations.js";
import { age, apposition, bracket, relative, supplement } from "./licences/asides.js";
import { background } from "./licences/background.js";
import { complementizer, connective } from "./licences/connectives.js";
import { isFreeConjunct } from "./licences/coordination.js";
import { isLabelBeforeName } from "./licences/descriptions.js";
import type { Kind, Licence } from "./licences/licence.js";
import { adjective, adverb } from "./licences/modifiers.js";
import { place, venue } from "./licences/place.js";
import { time } from "./licences/time.js";

/** A cut that the rules allow. */
export interface SafeCut extends Cut {
  readonly kind: Kind;
  /** Tokens that must go too, since they may refer to what is dropped. */
  readonly dependants: readonly number[];
}

const LICENCES: readonly Licence[] = [
  connective,
  complementizer,
  bracket,
  age,
  apposition,
  relative,
  supplement,
  time,
  venue,
  place,
  background,
  adverb,
  adjective,
];
const ASIDES: ReadonlySet<Kind> = new Set(["bracket", "apposition", "relative", "supplement"]);
/** These name nothing that a later word could refer to. */
const EMPTY: ReadonlySet<Kind> = new Set([
  "connective",
  "complementizer",
  "adverb",
  "adjective",
  "venue",
  "bracket",
  "label",
]);

function safely(cut: Cut, kind: Kind): SafeCut {
  const { start, end } = cut.child;
  const isAside = ASIDES.has(kind) && start > 0;
  return {
    ...cut,
    kind,
    dependants: EMPTY.has(kind) ? [] : dependants(cut.sentence, { start, end, isAside }),
  };
}

/** Undefined unless the cut is of a kind known to be safe. */
export function judgeCut(cut: Cut): SafeCut | undefined {
  for (const licence of LICENCES) {
    const kind = licence(cut);
    if (kind) return dropsQualifier(cut) || leadsIntoSpeechTag(cut) ? undefined : safely(cut, kind);
  }
  return undefined;
}

/** The kinds of cut that drop several children as one. */
function kindTogether(
  sentence: Analysis,
  parent: Tree,
  kept: readonly Tree[],
  dropped: readonly Tree[],
): Kind | undefined {
  if (isLabelBeforeName(sentence, parent, dropped)) return "label";
  if (kept.length !== 1) return undefined;
  return isFreeConjunct(sentence, parent, kept[0]) ? "conjunct" : undefined;
}

/** Gives a function that lists the cuts of a safe rewrite of this sentence, and gives undefined for any other. */
export function createJudge(
  sentence: Analysis,
  quotations: readonly Stretch[],
): (option: PhraseNode, rewrite: Rewrite) => SafeCut[] | undefined {
  const verdicts = new Map<Tree, SafeCut | undefined>();
  const verdictOn = (parent: Tree, child: Tree): SafeCut | undefined => {
    if (!verdicts.has(child)) verdicts.set(child, judgeCut({ sentence, parent, child }));
    return verdicts.get(child);
  };
  return ({ tree: parent, children }, { kind, dropped }) => {
    if (kind === "substitution" || kind === "reordering") return undefined;
    if (dropped.some((child) => breaksQuotation(child, quotations))) return undefined;
    const kept = children.map(({ tree }) => tree).filter((tree) => !isPunctuation(tree));
    const together = kindTogether(sentence, parent, kept, dropped);
    if (together) {
      const child = dropped.reduce((a, b) => (b.end - b.start > a.end - a.start ? b : a));
      const cut = { sentence, parent, child };
      return together === "conjunct" && dropped.some((child) => dropsQualifier({ sentence, parent, child }))
        ? undefined
        : [safely(cut, together)];
    }
    if (kind === "extraction") return undefined;
    const cuts = dropped.map((child) => verdictOn(parent, child));
    if (!cuts.every((cut) => cut !== undefined)) return undefined;
    const thins = cuts.some((cut) => cut.child.start > kept[0].start && cut.kind !== "venue");
    return thins && strandsVerb(sentence, parent, kept) && !isSpeechTag(sentence, parent) ? undefined : cuts;
  };
}

/** In "…, police said on Monday" the verb's complement stands before it. */
function isSpeechTag(sentence: Analysis, phrase: Tree): boolean {
  const clause = sentence.parents.get(phrase);
  return (
    /^(?:said|reported|announced)$/.test(sentence.words[phrase.start]) &&
    clause?.children.some(({ label, start }) => label === "S" && start < phrase.start) === true
  );
}
