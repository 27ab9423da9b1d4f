/** An insertion is a word that only the hypothesis has, and a deletion one that only the reference has. */
export type Step = "match" | "substitution" | "insertion" | "deletion";

export interface Alignment {
  readonly distance: number;
  /** Traces the path, which most callers never need. */
  steps(): Step[];
}

/** sacreBLEU looks this far to each side of the diagonal, so its distance can be above the true one. */
const BEAM = 25;
const UNREACHABLE = 2 ** 29;

/** Word edit distance, with sacreBLEU's beam and its order of preference among equally short paths. */
export function align(hypothesis: readonly string[], reference: readonly string[]): Alignment {
  const slope = hypothesis.length > 0 ? reference.length / hypothesis.length : 1;
  const beam = slope / 2 > BEAM ? Math.ceil(slope / 2 + BEAM) : BEAM;
  const width = Math.min(2 * beam, reference.length + 1);
  const firstColumn = (row: number): number => Math.max(0, Math.floor(row * slope) - beam);
  const band = new Int32Array(hypothesis.length * width).fill(UNREACHABLE);
  const cost = (row: number, column: number): number => {
    if (column < 0) return UNREACHABLE;
    if (row === 0) return column;
    const offset = column - firstColumn(row);
    return offset >= 0 && offset < width ? band[(row - 1) * width + offset] : UNREACHABLE;
  };
  const diagonal = (row: number, column: number): number =>
    cost(row - 1, column - 1) + (hypothesis[row - 1] === reference[column - 1] ? 0 : 1);

  for (let row = 1; row <= hypothesis.length; row++) {
    const first = firstColumn(row);
    const end = Math.min(reference.length + 1, Math.floor(row * slope) + beam);
    let left = UNREACHABLE;
    for (let column = first; column < end; column++) {
      left = Math.min(diagonal(row, column), cost(row - 1, column) + 1, left + 1);
      band[(row - 1) * width + column - first] = left;
    }
  }

  const lastStep = (row: number, column: number): Step => {
    if (row === 0) return "deletion";
    if (cost(row, column) === diagonal(row, column)) {
      return hypothesis[row - 1] === reference[column - 1] ? "match" : "substitution";
    }
    return cost(row, column) === cost(row - 1, column) + 1 ? "insertion" : "deletion";
  };
  const steps = (): Step[] => {
    const path: Step[] = [];
    for (let row = hypothesis.length, column = reference.length; row > 0 || column > 0; ) {
      const step = lastStep(row, column);
      path.push(step);
      if (step !== "deletion") row--;
      if (step !== "insertion") column--;
    }
    return path.reverse();
  };
  return { distance: cost(hypothesis.length, reference.length), steps };
}
