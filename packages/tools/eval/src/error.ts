/** Input that cannot be scored. The message is one line that gives the cause and the remedy. */
export class ScoringError extends Error {
  override readonly name = "ScoringError";
}
