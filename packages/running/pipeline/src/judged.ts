import type { JudgedDraft, Writer, Writing } from "@mas/experts";
import { MasError, type SummaryDraft } from "@mas/tree";
import type { CombinedAdvice } from "./advice.js";
import { advisedDesk } from "./desk.js";
import { type Draft, type DraftContext, print, wordsIn } from "./draft.js";
import { rounded } from "./explain.js";
import type { Form } from "./forms.js";
import { withOpener } from "./openers.js";

/** How many drafts a summary shows, its own among them. */
const SHOWN_DRAFTS = 5;
/** So that those shown are real choices, and not one draft with five endings. */
const SHOWN_PER_OPENER = 2;

/** The advice that a writer has not already weighed for itself. */
function adviceFor({ weighs }: Writer, { experts }: DraftContext, advice: CombinedAdvice): CombinedAdvice {
  const weighed = experts.filter(({ expert }) => weighs.includes(expert)).map(({ name }) => name);
  const others = <Table>(tables: ReadonlyMap<string, Table>): Map<string, Table> =>
    new Map([...tables].filter(([name]) => !weighed.includes(name)));
  return { ...advice, scores: others(advice.scores), openers: others(advice.openers) };
}

function textOf({ printed }: Draft): string {
  return printed.map(({ text }) => text).join(" ");
}

function shown({ kind, mark, evidence }: JudgedDraft, { printed }: Draft): SummaryDraft {
  return {
    kind,
    sentences: printed.map(({ text, source: { document, start, end } }) => ({
      text,
      source: { document, start, end },
    })),
    mark: rounded(mark),
    evidence: Object.fromEntries(Object.entries(evidence).map(([name, part]) => [name, rounded(part)])),
  };
}

/** Has the writer rank its drafts and the solver's, and gives the one at position `wanted`, with all that are shown. */
export function judgedDraft(
  context: DraftContext,
  { writer, writing }: { readonly writer: Writer; readonly writing: Writing },
  advice: CombinedAdvice,
  solved: readonly Draft[],
  wanted = 0,
): { draft: Draft; drafts: SummaryDraft[] } {
  const { cluster, limits } = context;
  const kept: { draft: Draft; shown: SummaryDraft }[] = [];
  const desk = advisedDesk(cluster.forests, adviceFor(writer, context, advice), solved, limits);
  for (const judged of writing.write(desk)) {
    if (kept.length === SHOWN_DRAFTS) break;
    const derivations = (judged.lines as readonly Form[]).map(({ derivation }) => derivation);
    const sameOpener = kept.filter(({ draft }) => draft.paragraphs[0][0].forest === derivations[0].forest);
    if (sameOpener.length === SHOWN_PER_OPENER) continue;
    const printed = print(context, derivations);
    // A name that is given in full at its first mention can take a draft over the budget.
    if (wordsIn(printed) > limits.words) continue;
    const starts = writing.paragraphStarts(judged.lines);
    const draft: Draft = {
      advice: withOpener(advice, derivations[0].forest),
      choice: { ...solved[0].choice, derivations },
      paragraphs: starts.map((start, at) => derivations.slice(start, starts[at + 1])),
      printed,
    };
    // Wire copies give different drafts that read the same.
    if (!kept.some((other) => textOf(other.draft) === textOf(draft)))
      kept.push({ draft, shown: shown(judged, draft) });
  }
  const count = Math.max(1, kept.length);
  if (wanted >= count)
    throw new MasError("usage", `There is no draft ${wanted + 1}: this summary has ${count}.`);
  return {
    draft: kept[wanted]?.draft ?? solved[0],
    drafts: kept.map((each, at) => (at === wanted ? { ...each.shown, isPrinted: true } : each.shown)),
  };
}
