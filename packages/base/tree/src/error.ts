/**
 * `usage`: an option is wrong. `input`: the input cannot be read or summarized.
 * `budget`: nothing fits the word budget. `model`: a model file cannot be used.
 * `expert`: an expert failed. `service`: an outside server failed.
 */
export type ErrorCode = "usage" | "input" | "budget" | "model" | "expert" | "service";

/** A failure that the user can mend. The message is one line that gives the cause and the remedy. */
export class MasError extends Error {
  override readonly name = "MasError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
