import type { Matrix, Workspace } from "@mas/network";

// A chart holds the span from `start` up to `end` at `start * (length + 1) + end`. The kernels describe the search.

export interface Bracketing {
  /** The best tree's spans, single tokens among them, parents first and left to right. */
  readonly spans: readonly (readonly [number, number])[];
  /** A chart of the probability that each span is in the tree. */
  readonly probabilities: Float64Array;
}

/** The spans that do not cross and score most in all. `scores` is a chart. */
export function bracket(space: Workspace, scores: Matrix): Bracketing {
  const { rows: length, columns: width } = scores;
  return space.scoped(() => {
    // A double takes the room of two floats.
    const [splitChart, chanceChart, searching, summing] = [1, 1, 2, 5].map(
      (charts) => space.zeros(charts * length, 2 * width).at,
    );
    const best = space.kernels.bestSplits(scores.at, length, splitChart, searching);
    space.kernels.spanChances(scores.at, length, best, chanceChart, summing);
    const own = space.floats(scores);
    const splits = new Float64Array(own.buffer, splitChart, length * width);
    const spans: [number, number][] = [];
    const visit = (start: number, end: number, isItem: boolean): void => {
      const at = start * width + end;
      if (isItem || end - start === 1 || own[at] > 0) spans.push([start, end]);
      if (end - start === 1) return;
      visit(start, splits[at], true);
      visit(splits[at], end, false);
    };
    visit(0, length, true);
    return { spans, probabilities: new Float64Array(own.buffer, chanceChart, length * width).slice() };
  });
}
