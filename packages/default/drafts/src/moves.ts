import type { Line } from "@mas/experts";
import { type Draft, draftOf } from "./draft.js";
import { best, has, type Workbench } from "./workbench.js";

/** How many sentences are tried in each place. They are those that would serve best at the end of what comes before. */
const TRIED_PER_PLACE = 6;
/** The search stops after reading this many lines, so that a long budget stays quick. */
const EFFORT = 3000;

/** The lines as they are if that is allowed, or else in each way that cutting one line makes room. */
function fitted({ desk, forms }: Workbench, lines: readonly Line[]): (readonly Line[])[] {
  if (desk.allows(lines)) return [lines];
  return lines.flatMap((line, at) => {
    const shorter = forms
      .get(line.sentence.id)
      ?.find((form) => form.words < line.words && desk.allows(lines.with(at, form)));
    return shorter ? [lines.with(at, shorter)] : [];
  });
}

/** Every draft that differs at this place: the line is dropped, recut, moved down or swapped, or one is put before it. */
function neighbours(bench: Workbench, { lines }: Draft, at: number): (readonly Line[])[] {
  const { blank, judge, forms, wholes } = bench;
  const before = draftOf(blank, lines.slice(0, at));
  const unused = wholes.filter((line) => !has(lines, line));
  if (at === lines.length) return unused.map((line) => [...lines, line]);
  const tried = best(unused, (line) => judge.mark(before.with(line)), TRIED_PER_PLACE);
  const added = tried.flatMap((line) => [
    lines.toSpliced(at, 0, line),
    lines.toSpliced(at, 0, line).slice(0, -1),
  ]);
  const rest = lines.toSpliced(at, 1);
  return [
    rest,
    rest.toSpliced(at + 1, 0, lines[at]),
    ...(forms.get(lines[at].sentence.id) ?? []).map((form) => lines.with(at, form)),
    ...(at === lines.length - 1 ? unused : tried).map((line) => lines.with(at, line)),
    ...added,
  ];
}

/** Makes the best move at each place in turn, until none raises the mark. `isFinished` says what a draft must have. */
export function improved(
  bench: Workbench,
  start: Draft,
  isFinished: (lines: readonly Line[]) => boolean,
): Draft {
  const { blank, judge } = bench;
  let draft = start;
  let effort = 0;
  for (let at = 0, failures = 0; failures <= draft.lines.length && effort < EFFORT; at++) {
    const others = neighbours(bench, draft, at % (draft.lines.length + 1))
      .flatMap((lines) => fitted(bench, lines))
      .filter(isFinished);
    effort += bench.wholes.length + others.length * draft.lines.length;
    const [rival = draft] = best(
      others.map((lines) => draftOf(blank, lines)),
      judge.mark,
    );
    const isBetter = judge.mark(rival) > judge.mark(draft);
    failures = isBetter ? 0 : failures + 1;
    if (isBetter) draft = rival;
  }
  return draft;
}
