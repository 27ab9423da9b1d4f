/** Prints each claim that does not hold, and sets the exit status. */
export function reportClaims(claims: readonly (readonly [claim: string, holds: boolean])[]): void {
  const failures = claims.filter(([, holds]) => !holds);
  for (const [claim] of failures) console.log(`FAIL ${claim}`);
  console.log(`${claims.length - failures.length} passed, ${failures.length} failed`);
  if (failures.length > 0) process.exitCode = 1;
}
