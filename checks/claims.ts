import type { RunResult } from "../packages/tools/eval/src/index.js";

/**
 * Whether `run` scores below `rival` on ROUGE-2 by more than chance, at the 5% level. One of the two must be the
 * first of their comparison. A bare "scores higher" would pin noise: some fifty clusters cannot tell half a point.
 */
export function isSurelyBelow(run: RunResult, rival: RunResult): boolean {
  const p = run.rouge2.p ?? rival.rouge2.p;
  if (!p || (run.rouge2.p && rival.rouge2.p))
    throw new Error(`${run.name} was not tested against ${rival.name}.`);
  return run.rouge2.recall < rival.rouge2.recall && p.permutation < 0.05;
}

/** Prints each claim that does not hold, and sets the exit status. */
export function reportClaims(claims: readonly (readonly [claim: string, holds: boolean])[]): void {
  const failures = claims.filter(([, holds]) => !holds);
  for (const [claim] of failures) console.log(`FAIL ${claim}`);
  console.log(`${claims.length - failures.length} passed, ${failures.length} failed`);
  if (failures.length > 0) process.exitCode = 1;
}
