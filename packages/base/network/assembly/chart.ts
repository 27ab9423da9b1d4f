// AssemblyScript. A tree is a set of spans that do not cross, and its score is the sum of theirs. A chart holds the
// span from `start` up to `end` at `start * (length + 1) + end`: a score as an f32, and anything else as an f64.
// Single tokens and the whole sentence are in every tree, so their scores do not count.
//
// Each tree is derived once: a constituent is a run of two or more items, an item is a token or a
// constituent, and a run is its first item and then either one item or another run.

@inline
function get(chart: usize, at: u32): f64 {
  return load<f64>(chart + at * 8);
}

@inline
function set(chart: usize, at: u32, value: f64): void {
  store<f64>(chart + at * 8, value);
}

/** Writes where each span's best run ends its first item, and gives the best tree's score. `work` is two charts of zeros. */
export function bestSplits(scores: usize, length: u32, splits: usize, work: usize): f64 {
  const width = length + 1;
  const item = work;
  const rest = item + length * width * 8;
  let score: f64 = 0;
  for (let size: u32 = 2; size <= length; size++) {
    for (let start: u32 = 0, end = size; end <= length; start++, end++) {
      const at = start * width + end;
      score = -Infinity;
      set(splits, at, start + 1);
      for (let split = start + 1; split < end; split++) {
        const sum = get(item, start * width + split) + get(rest, split * width + end);
        if (sum > score) {
          score = sum;
          set(splits, at, split);
        }
      }
      set(item, at, score + load<f32>(scores + at * 4));
      set(rest, at, max(get(item, at), score));
    }
  }
  return score;
}

/**
 * Inside-outside: writes the probability that each span is in the tree. Each token is scaled down by its share of
 * `bestScore`, so the sums do not overflow without logarithms. `work` is five charts of zeros.
 */
export function spanChances(scores: usize, length: u32, bestScore: f64, chances: usize, work: usize): void {
  const width = length + 1;
  const weight = work;
  const item = weight + length * width * 8;
  const rest = item + length * width * 8;
  const aroundItem = rest + length * width * 8;
  const aroundRest = aroundItem + length * width * 8;
  for (let size: u32 = 1; size <= length; size++) {
    for (let start: u32 = 0, end = size; end <= length; start++, end++) {
      const at = start * width + end;
      let run: f64 = 0;
      for (let split = start + 1; split < end; split++) {
        run += get(item, start * width + split) * get(rest, split * width + end);
      }
      set(weight, at, size == length ? 1 : Math.exp(load<f32>(scores + at * 4)));
      set(item, at, size == 1 ? Math.exp(-bestScore / length) : run * get(weight, at));
      set(rest, at, run + get(item, at));
    }
  }
  set(aroundItem, length, 1 / get(item, length));
  for (let size = length; size >= 1; size--) {
    for (let start: u32 = 0, end = size; end <= length; start++, end++) {
      const at = start * width + end;
      const around = get(aroundItem, at) + get(aroundRest, at);
      const chance = around * get(item, at);
      set(chances, at, chance <= 1.001 ? min(chance, 1) : 0);
      const aroundRun = around * get(weight, at) + get(aroundRest, at);
      for (let split = start + 1; split < end; split++) {
        const left = start * width + split;
        const right = split * width + end;
        set(aroundItem, left, get(aroundItem, left) + aroundRun * get(rest, right));
        set(aroundRest, right, get(aroundRest, right) + aroundRun * get(item, left));
      }
    }
  }
}
