const SWEEPS = 500;

function dot(rows: readonly (readonly number[])[], one: number, other: number): number {
  return rows.reduce((sum, row) => sum + row[one] * row[other], 0);
}

/** The weights that best give each row's last value from its others, by coordinate descent. There is no bias.
 * A weight stays at or below its ceiling. */
export function ridgeRegression(
  rows: readonly (readonly number[])[],
  ridge: number,
  ceilings: readonly number[],
): number[] {
  const target = (rows[0]?.length ?? 1) - 1;
  const weights = Array.from({ length: target }, () => 0);
  const products = weights.map((_, one) => [...weights.keys(), target].map((other) => dot(rows, one, other)));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [at, own] of products.entries()) {
      const explained = weights.reduce(
        (sum, weight, other) => (other === at ? sum : sum + weight * own[other]),
        0,
      );
      weights[at] = Math.min(ceilings[at], (own[target] - explained) / (own[at] + ridge));
    }
  }
  return weights;
}

/** Of pairs whose means are zero. */
export function correlation(pairs: readonly (readonly [number, number])[]): number {
  return dot(pairs, 0, 1) / Math.sqrt(dot(pairs, 0, 0) * dot(pairs, 1, 1)) || 0;
}
