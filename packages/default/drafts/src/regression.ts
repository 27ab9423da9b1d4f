const SWEEPS = 500;

function dot(rows: readonly (readonly number[])[], one: number, other: number): number {
  return rows.reduce((sum, row) => sum + row[one] * row[other], 0);
}

/**
 * Solves a symmetric, positive definite system by coordinate descent. Each equation ends with its right side.
 * An unknown stays at or below its ceiling.
 */
export function solve(equations: readonly ArrayLike<number>[], ceilings: readonly number[] = []): number[] {
  const unknowns = equations.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [at, own] of equations.entries()) {
      let left = own[unknowns.length];
      for (let other = 0; other < unknowns.length; other++)
        if (other !== at) left -= own[other] * unknowns[other];
      unknowns[at] = Math.min(ceilings[at] ?? Infinity, left / own[at]);
    }
  }
  return unknowns;
}

/** The weights that best give each row's last value from its others, with no bias, each at or below its ceiling. */
export function ridgeRegression(
  rows: readonly (readonly number[])[],
  ridge: number,
  ceilings: readonly number[],
): number[] {
  const columns = [...ceilings.keys(), ceilings.length];
  return solve(
    ceilings.map((_, one) => columns.map((other) => dot(rows, one, other) + (one === other ? ridge : 0))),
    ceilings,
  );
}

/** Of pairs whose means are zero. */
export function correlation(pairs: readonly (readonly [number, number])[]): number {
  return dot(pairs, 0, 1) / Math.sqrt(dot(pairs, 0, 0) * dot(pairs, 1, 1)) || 0;
}
