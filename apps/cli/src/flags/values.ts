import { InvalidArgumentError } from "commander";

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function seconds(value: string): number {
  if (Number(value) > 0 && Number.isFinite(Number(value))) return Number(value);
  throw new InvalidArgumentError("Give a number of seconds above 0, such as 2.5.");
}

/** YYYY-MM-DD. "Today" is the day on this machine's calendar. */
export function day(value: string): string {
  const text = value.trim().toLowerCase();
  const daysAgo =
    text === "today" ? "0" : text === "yesterday" ? "1" : /^(\d{1,4}) ?d(?:ays?)?$/.exec(text)?.[1];
  if (daysAgo !== undefined) {
    const now = new Date();
    const then = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - Number(daysAgo));
    return new Date(then).toISOString().slice(0, 10);
  }
  // A time may follow, as `date -Iseconds` prints it. The 30th of February would roll over.
  const written = /^\d{4}-\d\d-\d\d(?=$|[t ]\d\d:)/.exec(text)?.[0];
  if (written && new Date(written).toJSON()?.startsWith(written)) return written;
  throw new InvalidArgumentError("Give a day as YYYY-MM-DD, or today, yesterday, or days back such as 3d.");
}

export function names(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...value.split(",").map((name) => name.trim())];
}

export interface ExpertFlag {
  readonly specifier: string;
  readonly weight?: number;
}

export function expertFlags(value: string, earlier: readonly ExpertFlag[] = []): ExpertFlag[] {
  const [, specifier = value, weight] = /^(.+)=([^=/\\]*)$/.exec(value) ?? [];
  if (specifier !== "" && weight === undefined) return [...earlier, { specifier }];
  if (weight?.trim() && Number(weight) >= 0 && Number.isFinite(Number(weight))) {
    return [...earlier, { specifier, weight: Number(weight) }];
  }
  throw new InvalidArgumentError("Give PACKAGE, or PACKAGE=WEIGHT with a weight of 0 or more, such as 0.5.");
}

export function parserName(value: string): string {
  if (value === "builtin" || /^https?:$/.test(URL.parse(value)?.protocol ?? "")) return value;
  throw new InvalidArgumentError("Give builtin, or a CoreNLP server's URL such as http://localhost:9000.");
}

/** An unset shell variable must not come to mean the current folder. */
export function path(value: string): string {
  if (value !== "") return value;
  throw new InvalidArgumentError("Give a path.");
}

export function paths(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, path(value)];
}

export function phrases(value: string, earlier: readonly string[] = []): string[] {
  if (value.trim() !== "") return [...earlier, value];
  throw new InvalidArgumentError("Give a word or a phrase.");
}
