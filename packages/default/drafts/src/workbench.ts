import type { Desk, Line } from "@mas/experts";
import { type Draft, formsOf } from "./draft.js";
import type { Judge } from "./judge.js";

/** What the ways of writing a draft work with. */
export interface Workbench {
  readonly desk: Desk;
  readonly blank: Draft;
  readonly judge: Judge;
  /** The ways to print each sentence, by its id, the fullest first. */
  readonly forms: ReadonlyMap<number, readonly Line[]>;
  /** Each sentence's fullest form. */
  readonly wholes: readonly Line[];
}

export function createWorkbench(desk: Desk, blank: Draft, judge: Judge): Workbench {
  const forms = formsOf(desk.lines);
  return { desk, blank, judge, forms, wholes: [...forms.values()].map(([fullest]) => fullest) };
}

export function has(lines: readonly Line[], { sentence }: Pick<Line, "sentence">): boolean {
  return lines.some((line) => line.sentence === sentence);
}

/** The `count` items of highest value, the best first. Equals keep their order. */
export function best<Item>(items: readonly Item[], measure: (item: Item) => number, count = 1): Item[] {
  const kept: Item[] = [];
  const values: number[] = [];
  for (const item of items) {
    const value = measure(item);
    let place = kept.length;
    while (place > 0 && values[place - 1] < value) place--;
    if (place >= count) continue;
    kept.splice(place, 0, item);
    values.splice(place, 0, value);
  }
  return kept.slice(0, count);
}
