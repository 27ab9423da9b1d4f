import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { ROOT } from "../workspace.js";

/** A relative path starts at the repository's root. */
export function linesOf(...path: string[]): string[] {
  return readFileSync(resolve(ROOT, ...path), "utf8")
    .trimEnd()
    .split("\n");
}

export function jsonLinesOf<Row>(...path: string[]): Row[] {
  return linesOf(...path).map((line) => JSON.parse(line));
}

export function tsvRowsOf(...path: string[]): string[][] {
  return linesOf(...path).map((line) => line.split("\t"));
}
