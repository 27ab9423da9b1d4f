import { printable } from "@mas/report";
import { type ErrorCode, MasError } from "@mas/tree";

export interface Failure {
  /** `internal` is anything that is not a `MasError`. */
  readonly code: ErrorCode | "internal";
  readonly message: string;
}

/** An outside expert brings its own copy of the class, so `instanceof` would miss its errors. */
function isMasError(error: Error): error is MasError {
  return error.name === "MasError" && "code" in error;
}

export function failureOf(error: unknown): Failure {
  if (!(error instanceof Error)) return { code: "internal", message: `Unexpected failure: ${String(error)}` };
  if (isMasError(error)) return { code: error.code, message: error.message };
  return { code: "internal", message: `Unexpected ${error.name}: ${error.message}` };
}

export function raise({ code, message }: Failure): never {
  throw new MasError(code === "internal" ? "input" : code, message);
}

/** A message as one line that holds no control code and no URL's password, whatever it quotes. */
export function safeLine(message: string): string {
  return printable(message.trim()).replace(/:\/\/\S*@/g, "://***@");
}
