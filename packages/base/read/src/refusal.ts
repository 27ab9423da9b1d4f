import { MasError } from "@mas/tree";

/** `place` is a file's name, with its line where there is one. `problem` gives the cause and the remedy. */
export function refusal(place: string, problem: string, cause?: unknown): MasError {
  return new MasError("input", `${place}: ${problem}`, { cause });
}

/** The refusal of a file with nothing in it to lose, which a run over many files can pass over. */
export class NoText extends MasError {
  constructor(place: string, problem: string) {
    super("input", `${place}: ${problem}`);
  }
}

export function atLine(name: string, line: number): string {
  return `${name}, line ${line}`;
}

export function lineOf(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** A user's value, made short and safe for a one-line message. */
export function quoted(value: string): string {
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}

export function listed(values: readonly string[], most = 8): string {
  const rest = values.length > most ? ` and ${values.length - most} more` : "";
  return values.slice(0, most).map(quoted).join(", ") + rest;
}
