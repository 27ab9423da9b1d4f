// A tree is a set of spans that do not cross, and its score is the sum of theirs. A chart holds the span
// from `start` up to `end` at `start * (length + 1) + end`. Single tokens and the whole sentence are in
// every tree, so their scores do not count.
//
// Each tree is derived once: a constituent is a run of two or more items, an item is a token or a
// constituent, and a run is its first item and then either one item or another run.

export interface Bracketing {
  /** The best tree's spans, single tokens among them, parents first and left to right. */
  readonly spans: readonly (readonly [number, number])[];
  /** A chart of the probability that each span is in the tree. */
  readonly probabilities: Float64Array;
}

export function bracket(scores: Float32Array, length: number): Bracketing {
  const { spans, score } = bestTree(scores, length);
  return { spans, probabilities: spanProbabilities(scores, length, score) };
}

function bestTree(scores: Float32Array, length: number): { spans: [number, number][]; score: number } {
  const width = length + 1;
  const item = new Float64Array(length * width);
  const rest = new Float64Array(length * width);
  const splits = new Uint16Array(length * width);
  let score = 0;
  for (let size = 2; size <= length; size++) {
    for (let start = 0, end = size; end <= length; start++, end++) {
      const at = start * width + end;
      score = -Infinity;
      splits[at] = start + 1;
      for (let split = start + 1; split < end; split++) {
        const sum = item[start * width + split] + rest[split * width + end];
        if (sum > score) {
          score = sum;
          splits[at] = split;
        }
      }
      item[at] = score + scores[at];
      rest[at] = Math.max(item[at], score);
    }
  }
  const spans: [number, number][] = [];
  const visit = (start: number, end: number, isItem: boolean): void => {
    const at = start * width + end;
    if (isItem || end - start === 1 || scores[at] > 0) spans.push([start, end]);
    if (end - start === 1) return;
    visit(start, splits[at], true);
    visit(splits[at], end, false);
  };
  visit(0, length, true);
  return { spans, score };
}

/**
 * Inside-outside. Each token is scaled down by its share of `bestScore`, so the sums do not overflow without
 * logarithms.
 */
function spanProbabilities(scores: Float32Array, length: number, bestScore: number): Float64Array {
  const width = length + 1;
  const chart = (): Float64Array => new Float64Array(length * width);
  const [weight, item, rest] = [chart(), chart(), chart()];
  for (let start = 0; start < length; start++) {
    item[start * width + start + 1] = rest[start * width + start + 1] = Math.exp(-bestScore / length);
  }
  for (let size = 2; size <= length; size++) {
    for (let start = 0, end = size; end <= length; start++, end++) {
      const at = start * width + end;
      let run = 0;
      for (let split = start + 1; split < end; split++) {
        run += item[start * width + split] * rest[split * width + end];
      }
      weight[at] = size === length ? 1 : Math.exp(scores[at]);
      item[at] = run * weight[at];
      rest[at] = run + item[at];
    }
  }
  const [aroundItem, aroundRest, probabilities] = [chart(), chart(), chart()];
  aroundItem[length] = 1 / item[length];
  for (let size = length; size >= 1; size--) {
    for (let start = 0, end = size; end <= length; start++, end++) {
      const at = start * width + end;
      const around = aroundItem[at] + aroundRest[at];
      const probability = around * item[at];
      probabilities[at] = probability <= 1.001 ? Math.min(probability, 1) : 0;
      const aroundRun = around * weight[at] + aroundRest[at];
      for (let split = start + 1; split < end; split++) {
        aroundItem[start * width + split] += aroundRun * rest[split * width + end];
        aroundRest[split * width + end] += aroundRun * item[start * width + split];
      }
    }
  }
  return probabilities;
}
