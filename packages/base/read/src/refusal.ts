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

/** Bad input spoils its own file or cluster only. Any other failure stops the run. */
export function isBadInput(error: unknown): error is MasError {
  return error instanceof MasError && error.code === "input";
}

export function atLine(name: string, line: number): string {
  return `${name}, line ${line}`;
}

/** The file's name, with the line on which `offset` lies. */
export function atOffset({ name, text }: { name: string; text: string }, offset: number): string {
  return atLine(name, text.slice(0, offset).split("\n").length);
}

/** A user's value, made short and safe for a one-line message. */
export function quoted(value: string): string {
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}

export function listed(values: readonly string[], most = 8): string {
  const rest = values.length > most ? ` and ${values.length - most} more` : "";
  return values.slice(0, most).map(quoted).join(", ") + rest;
}
