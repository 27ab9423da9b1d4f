import { assembleSummary, MasError, type Summary } from "@mas/tree";
import { adviseAll } from "./advice.js";
import { findCandidates } from "./consider.js";
import { solverDrafts } from "./draft.js";
import { conceptsHeld, mainConcepts, notesOn, rulesOf, scoresOf } from "./explain.js";
import { judgedDraft } from "./judged.js";
import type { RunOptions } from "./options.js";
import { inTimeOrder } from "./order.js";
import { notesOnPins, withPins } from "./pins.js";
import type { Prepared } from "./prepare.js";
import { eachOnce } from "./same-words.js";
import { fitsWhole, keepingEverything } from "./short-input.js";
import { report } from "./stages.js";

/** The best summary by the recipe's experts. Whatever the caller can mend is thrown as a `MasError`. */
export async function run(prepared: Prepared, options: RunOptions = {}): Promise<Summary> {
  const { recipe, limits } = prepared;
  const { cluster, experts, surveys, steering, writing } = await findCandidates(prepared, options);

  await report(options, "advise");
  const isWhole = recipe.keepsShortInput && fitsWhole(cluster, limits);
  const given = adviseAll(experts, cluster, surveys);
  const advised = isWhole ? keepingEverything(given, cluster, steering) : given;
  const orderer = (isWhole && cluster.documents.length === 1 ? undefined : recipe.orderer) ?? inTimeOrder;
  const constraints = [...advised.constraints, ...(recipe.keepsShortInput ? eachOnce(cluster.forests) : [])];
  const pinned = { ...advised, constraints: withPins(constraints, cluster.forests, steering) };

  await report(options, "solve");
  const context = { cluster, experts, orderer, limits };
  const solved = await solverDrafts(context, pinned, options);
  const { writer } = recipe;
  const judged =
    writer && writing && !isWhole
      ? judgedDraft(context, { writer, writing }, pinned, solved, (options.draft ?? 1) - 1)
      : undefined;
  if (!judged && (options.draft ?? 1) > 1) throw new MasError("usage", "This summary has no other draft.");
  const { advice, choice, paragraphs, printed } = judged?.draft ?? solved[0];

  await report(options, "print");
  const ordered = paragraphs.flat();
  options.onDerivations?.(ordered);
  const held = conceptsHeld(ordered, advice.concepts);
  const scores = scoresOf(ordered, held, advice);
  const findings = experts.map((expert) => expert.conclude(cluster, printed));
  const evidence = findings.findLast((each) => each.evidence)?.evidence;
  const paragraphStarts = new Set(paragraphs.slice(1).map(([first]) => first));
  return assembleSummary({
    method: recipe.name,
    // The judge's search proves nothing, whatever the solver proved of its own draft.
    ...(judged
      ? { status: "heuristic", drafts: judged.drafts }
      : { status: choice.status === "optimal" ? "optimal" : "feasible", gap: choice.gap }),
    sentences: printed.map((sentence, at) => ({
      ...sentence,
      rules: rulesOf(ordered[at]),
      scores: scores[at],
      ...evidence?.[at],
      ...(paragraphStarts.has(ordered[at]) ? { startsParagraph: true as const } : {}),
    })),
    documents: cluster.documents,
    concepts: mainConcepts(advice, held),
    sentenceCount: { total: cluster.sentences.length, considered: cluster.forests.length },
    notes: [
      ...notesOnPins(ordered, advised.constraints, steering),
      ...notesOn(choice),
      ...findings.flatMap(({ notes = [] }) => notes),
    ],
    inputFits: isWhole || undefined,
    answered: findings.findLast((each) => each.answered !== undefined)?.answered,
    anythingNew: findings.findLast((each) => each.anythingNew !== undefined)?.anythingNew,
  });
}
