import type { Cluster, Reading } from "@mas/experts";
import {
  assembleSummary,
  countWords,
  type Derivation,
  MasError,
  type PrintedSentence,
  printDerivation,
  type RawSentence,
  type Summary,
} from "@mas/tree";
import { conceptsHeld, mainConcepts, notesOn, rulesOf, scoresOf } from "./account.js";
import { adviseAll, surveyAll } from "./counsel.js";
import { growForests } from "./forests.js";
import type { Settings } from "./options.js";
import { inNarrativeOrder, inTimeOrder } from "./order.js";
import type { Member, Panel } from "./panel.js";
import { hasWords } from "./reading.js";
import type { Recipe } from "./recipes.js";
import { select } from "./select.js";
import { shortlist } from "./shortlist.js";
import { report } from "./stages.js";
import { readSteering, withPins } from "./steering.js";

/** A longer sentence gets a flat tree, so it is of use only if it fits whole. */
const MAX_PARSED_TOKENS = 200;

/** The methods with a solver: survey, parse, rewrite, advise, solve, order and print. */
export async function optimize(
  reading: Reading,
  recipe: Recipe,
  panel: Panel,
  settings: Settings,
): Promise<Summary> {
  const { documents, sentences, words } = reading;
  const steering = readSteering(sentences, settings);
  await report(settings, "survey");
  const surveyed = surveyAll(panel.members, reading);

  const isUsable = (sentence: RawSentence): boolean =>
    hasWords(sentence) &&
    !steering.banned.has(sentence.id) &&
    (sentence.tokens.length <= MAX_PARSED_TOKENS || countWords(sentence.text) <= words);
  const usable = sentences.filter(isUsable);
  if (usable.length === 0 && steering.banned.size > 0)
    throw new MasError("input", "Every sentence is banned. Take back a ban.");
  const shortlists = recipe.shortlists && settings.shortlist !== false;
  const listed = new Set(shortlists ? shortlist(usable, surveyed, reading) : usable);
  const considered = sentences.filter((sentence) => listed.has(sentence) || steering.pinned.has(sentence.id));
  const forests = await growForests(considered, reading, panel, settings);

  await report(settings, "advise");
  const cluster: Cluster = { ...reading, forests };
  const advised = adviseAll(panel.members, cluster, surveyed);
  const counsel = { ...advised, constraints: withPins(advised.constraints, forests, steering) };

  await report(settings, "solve");
  const deadline = performance.now() + 1000 * (settings.timeLimit ?? Infinity);
  for (let budget = words; ; ) {
    const timeLimit = settings.timeLimit && Math.max(0.001, (deadline - performance.now()) / 1000);
    const choice = await select(forests, counsel, budget, { ...settings, timeLimit });
    const held = conceptsHeld(choice);
    const ordered =
      recipe.order === "narrative"
        ? inNarrativeOrder(choice.derivations, documents, (derivation) => held.get(derivation) ?? [])
        : inTimeOrder(choice.derivations, documents);
    const printed = print(ordered, cluster, panel.members);
    const excess = printed.reduce((sum, { text }) => sum + countWords(text), -words);
    if (excess > 0) {
      // Mending added words. The next choice must be shorter than this one, or it would be the same.
      budget = Math.min(budget, lengthOf(ordered)) - excess;
      continue;
    }
    await report(settings, "print");
    settings.onDerivations?.(ordered);
    const scores = scoresOf(ordered, held, counsel);
    return assembleSummary({
      method: settings.method,
      status: choice.status === "optimal" ? "optimal" : "feasible",
      gap: choice.gap,
      sentences: printed.map((sentence, at) => ({
        ...sentence,
        rules: rulesOf(ordered[at]),
        scores: scores[at],
      })),
      documents,
      concepts: mainConcepts(counsel, choice),
      sentenceCount: { total: sentences.length, considered: considered.length },
      notes: notesOn(choice),
    });
  }
}

function print(
  ordered: readonly Derivation[],
  cluster: Cluster,
  members: readonly Member[],
): PrintedSentence[] {
  const mends = members.map((member) => member.mend(cluster, ordered));
  return ordered.map((derivation) =>
    printDerivation(
      derivation,
      mends.flatMap((edits) => edits.get(derivation.forest.sentence.id) ?? []),
    ),
  );
}

function lengthOf(derivations: readonly Derivation[]): number {
  return derivations
    .flatMap(({ nodes }) => nodes)
    .reduce((sum, node) => sum + (node.kind === "choice" ? 0 : node.words), 0);
}
