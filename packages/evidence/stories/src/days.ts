import type { Document } from "@mas/tree";
import { max } from "d3-array";

/** Days since 1970, or NaN without a date. */
export function dayNumberOf({ date = "" }: Pick<Document, "date">): number {
  return Date.parse(date) / 86_400_000;
}

export function latestDateOf(documents: readonly Document[]): string | undefined {
  return max(documents, ({ date }) => date);
}
