import type { Line } from "@mas/experts";
import type { RawSentence } from "@mas/tree";
import { type Draft, draftOf } from "./draft.js";
import { best, has, type Workbench } from "./workbench.js";

/** A draft, and how it was written. */
export interface Written {
  readonly kind: string;
  readonly draft: Draft;
}

const FOLLOWED_ARTICLES = 3;
const CHAINED_OPENERS = 3;
/** A line that an editor would print at lower log-odds is skipped while an article is followed. */
const LEAST_FIT = -2.5;

/** The draft with the sentence's fullest form that is allowed. */
function extended({ desk, forms }: Workbench, draft: Draft, sentence: RawSentence): Draft | undefined {
  if (has(draft.lines, { sentence })) return undefined;
  const line = forms.get(sentence.id)?.find((form) => desk.allows([...draft.lines, form]));
  return line && draft.with(line);
}

/** An article from its start, for as long as its sentences may be printed. */
function opening(bench: Workbench, article: readonly RawSentence[]): Draft {
  let draft = bench.blank;
  for (const sentence of article) {
    const longer = extended(bench, draft, sentence);
    if (!longer && draft.lines.length > 0) break;
    draft = longer ?? draft;
  }
  return draft;
}

function followed(bench: Workbench, article: readonly RawSentence[]): Draft {
  return article.reduce((draft, sentence) => {
    const longer = extended(bench, draft, sentence);
    return longer && (longer.places.at(-1)?.fit ?? 0) >= LEAST_FIT ? longer : draft;
  }, bench.blank);
}

/** Adds the best next line for as long as one is allowed. */
function chained(bench: Workbench, start: Draft, measure: (draft: Draft) => number): Draft {
  for (let draft = start; ; ) {
    const [longer] = best(
      bench.wholes.flatMap(({ sentence }) => extended(bench, draft, sentence) ?? []),
      measure,
    );
    if (!longer) return draft;
    draft = longer;
  }
}

/** The drafts that a search starts from. `articles` has each one's sentences, the most central first. */
export function firstDrafts(bench: Workbench, articles: readonly (readonly RawSentence[])[]): Written[] {
  const { desk, blank, judge, wholes } = bench;
  const as = (kind: string, drafts: readonly Draft[]): Written[] =>
    drafts.flatMap((draft) => (draft.lines.length > 0 ? [{ kind, draft }] : []));
  const openings = articles.map((article) => ({ article, draft: opening(bench, article) }));
  const good = best(
    openings.filter(({ draft }) => draft.lines.length > 0),
    ({ draft }) => judge.mark(draft),
    FOLLOWED_ARTICLES,
  );
  const openers = best(
    wholes.flatMap(({ sentence }: Line) => extended(bench, blank, sentence) ?? []),
    judge.mark,
    CHAINED_OPENERS,
  );
  const lastFit = ({ places }: Draft): number => places[places.length - 1].fit;
  return [
    ...as(
      "the solver's choice",
      desk.solved.map((lines) => draftOf(blank, lines)),
    ),
    ...as(
      "an article's opening",
      openings.map(({ draft }) => draft),
    ),
    ...as(
      "one article, finished from the others",
      good.map(({ article }) => chained(bench, followed(bench, article), judge.mark)),
    ),
    ...as("a chain of next sentences", [
      ...openers.slice(0, 1).map((opener) => chained(bench, opener, lastFit)),
      ...openers.map((opener) => chained(bench, opener, judge.mark)),
    ]),
  ];
}
