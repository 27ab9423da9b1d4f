import type { Picker } from "@mas/expert-worth";
import { type Desk, type JudgedDraft, type Line, sumOf } from "@mas/experts";
import { countWords, type RawSentence } from "@mas/tree";
import { blankDraft, draftOf } from "./draft.js";
import { createJudge } from "./judge.js";
import { faultWeights, type Model } from "./model.js";
import { improved } from "./moves.js";
import { firstDrafts, type Written } from "./starts.js";
import { best, createWorkbench, has, type Workbench } from "./workbench.js";

const ARTICLES = 10;
/** An article is read until it has filled the budget this many times over. */
const OPENING_BUDGETS = 1.6;
const IMPROVED_DRAFTS = 3;

/**
 * A draft may be shorter than the solver's by the greater of these. The judge learned mostly from short budgets,
 * and would leave much of a long one unused.
 */
const SLACK = { words: 25, share: 0.15 };

function wordsIn(lines: readonly Line[]): number {
  return sumOf(lines, ({ words }) => words);
}

/** The first sentences of the most central articles. */
export function openingsOf(picker: Picker, budget: number): RawSentence[][] {
  return picker.articles(ARTICLES).map((sentences) => {
    let room = OPENING_BUDGETS * Math.max(100, budget);
    return sentences.filter(({ text }) => {
      if (room <= 0) return false;
      room -= countWords(text);
      return true;
    });
  });
}

interface Setting {
  readonly model: Model;
  readonly weights: ReadonlyMap<string, number>;
  readonly picker: Picker;
  readonly articles: readonly (readonly RawSentence[])[];
  readonly budget: number;
}

/** Puts each required sentence in its best place, and drops other lines from the end to make room. */
function withRequired({ desk, blank, judge, forms }: Workbench, { kind, draft }: Written): Written[] {
  let lines: readonly Line[] | undefined = draft.lines;
  const isOptional = ({ sentence }: Line): boolean => !desk.required.includes(sentence);
  const shortened = (longer: readonly Line[]): (readonly Line[])[] => {
    if (desk.allows(longer)) return [longer];
    return longer.some(isOptional) ? shortened(longer.toSpliced(longer.findLastIndex(isOptional), 1)) : [];
  };
  for (const sentence of desk.required) {
    const [line] = forms.get(sentence.id) ?? [];
    if (!lines || !line) return [];
    if (has(lines, line)) continue;
    const before: readonly Line[] = lines;
    const placed = [...before.keys(), before.length].flatMap((at) =>
      shortened(before.toSpliced(at, 0, line)),
    );
    [lines] = best(placed, (each) => judge.mark(draftOf(blank, each)));
  }
  return lines ? [{ kind, draft: draftOf(blank, lines) }] : [];
}

export function write(desk: Desk, { model, weights, picker, articles, budget }: Setting): JudgedDraft[] {
  const blank = blankDraft(
    [...new Set([...desk.lines, ...desk.solved.flat()])],
    desk.concepts,
    picker,
    faultWeights(model.faults),
  );
  const judge = createJudge(model, desk, budget, weights);
  const bench = createWorkbench(desk, blank, judge);
  const ranked = (all: readonly Written[]): Written[] =>
    best(
      all.filter(({ draft }, at) => all.findIndex((other) => other.draft === draft) === at),
      ({ draft }) => judge.mark(draft),
      Infinity,
    );
  const begun = firstDrafts(bench, articles).flatMap((each) => withRequired(bench, each));
  // A budget in sentences is to be filled, as far as any draft can.
  const fewestLines = Math.min(
    desk.sentences ?? 1,
    Math.max(1, ...begun.map(({ draft }) => draft.lines.length)),
  );
  const fewestWords =
    wordsIn(desk.solved[0] ?? best(begun, ({ draft }) => draft.words)[0]?.draft.lines ?? []) -
    Math.max(SLACK.words, SLACK.share * budget);
  const isFinished = (lines: readonly Line[]): boolean =>
    lines.length >= fewestLines &&
    (desk.sentences !== undefined || wordsIn(lines) >= fewestWords) &&
    desk.required.every((sentence) => has(lines, { sentence }));
  const first = ranked(begun.filter(({ draft }) => isFinished(draft.lines)));
  const better = first
    .filter(({ draft }, at) => first.findIndex((other) => other.draft.lines[0] === draft.lines[0]) === at)
    .slice(0, IMPROVED_DRAFTS)
    .map(({ kind, draft }) => ({ kind: `${kind}, improved`, draft: improved(bench, draft, isFinished) }));
  return ranked([...first, ...better]).map(({ kind, draft }) => ({
    kind,
    lines: draft.lines,
    mark: judge.mark(draft),
    evidence: judge.evidence(draft),
  }));
}
