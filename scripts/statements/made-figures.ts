// Pairs of figures that are one quantity, or two, by how they were made.
import { shuffled } from "../../packages/base/tree/src/index.js";
import { framed } from "./frames.js";
import { type Pair, pick, type Tokens } from "./pairs.js";

/** Two figures of one quantity, with the premise's narrowed, moved or merely reworded. `count` is its tokens, with the noun. */
export function rescopedPair(
  pair: Required<Pair>,
  [start, end]: readonly [number, number],
  random: () => number,
): Pair {
  const { premise, hypothesis, focus } = pair;
  const places = [...premise.keys()].filter(
    (at) =>
      /^(?:in|at|near|on)$/.test(premise[at - 1]) &&
      /^[A-Z]/.test(premise[at]) &&
      hypothesis.includes(premise[at]),
  );
  if (places.length > 0 && random() < 0.6) {
    const [at, name] = [pick(places, random), framed("NAME", {}, random)?.[0] ?? ""];
    const words = random() < 0.5 ? [name] : [premise[at], "and", name];
    const moved = focus[0] + (at < focus[0] ? words.length - 1 : 0);
    return {
      premise: premise.toSpliced(at, 1, ...words),
      hypothesis,
      focus: [moved, focus[1]],
      marks: { sameQuantity: 0.05 },
    };
  }
  const isWhole = random() < 0.3;
  const frame = framed(isWhole ? "whole" : "part", { COUNT: [""] }, random) ?? [""];
  const words = frame.flatMap((word) => (word === "" ? premise.slice(start, end) : word));
  return {
    premise: premise.toSpliced(start, end - start, ...words),
    hypothesis,
    focus: [focus[0] + frame.indexOf(""), focus[1]],
    marks: { sameQuantity: isWhole ? 1 : 0.05 },
  };
}

/** Two invented reports, of one quantity or with one thing changed. `values` are their figures. */
export function inventedPair(values: readonly [string, string], random: () => number): Required<Pair> {
  const draw = (kind: string): Tokens => framed(kind, { COUNT: ["#", "people"] }, random) ?? [];
  const eventOf = (names: Tokens): Tokens => [pick(names[0].split("/"), random)];
  const [[kind], events, otherEvents, place] = ["KIND", "EVENTS", "EVENTS", "NAME"].map(draw);
  const day = ["on", ...draw("DAY")];
  const things = draw("THINGS");
  const slotsOf = (): Record<string, Tokens> => ({
    PLACE: place,
    THINGS: things,
    EVENT: eventOf(events),
    WHEN: random() < 0.25 ? day : [],
    COUNT: draw("counted"),
    NUMBER: [...draw("BOUND"), "#"],
  });
  // Each is a slot, with what one report has in it and what the other has.
  const changes: [string, Tokens, Tokens][] = [
    ["PLACE", place, draw("NAME")],
    ["PLACE", place, draw("NAME")],
    ["PLACE", place, [...place, "and", ...draw("NAME")]],
    ["EVENT", eventOf(events), eventOf(otherEvents)],
    ["EVENT", eventOf(events), eventOf(otherEvents)],
    ["WHEN", [], draw("PERIOD")],
    ["WHEN", day, ["on", ...draw("DAY")]],
    ["WHEN", day, ["on", ...draw("DAY")]],
    ["WHEN", [], draw("YEAR")],
    ["COUNT", ["#", "people"], draw("part")],
    ["COUNT", ["#", "people"], draw("part")],
  ];
  const [isSame, isForecast] = [random() < 0.45, random() < 0.12];
  const [slot, plain, changed] = isSame || isForecast ? ["", [], []] : pick(changes, random);
  const reports = [
    framed(kind, { ...slotsOf(), [slot]: plain }, random) ?? [],
    framed(isForecast && !isSame ? `${kind}-forecast` : kind, { ...slotsOf(), [slot]: changed }, random) ??
      [],
  ];
  // A frame need not have the slot, and a new draw may be the old one.
  const isHidden = [plain, changed].some((words, at) => !reports[at].join(" ").includes(words.join(" ")));
  if (slot && (isHidden || `${plain}` === `${changed}` || `${events}` === `${otherEvents}`))
    return inventedPair(values, random);
  const [first, second] = shuffled(reports, random);
  const filled = ([opening, ...rest]: Tokens, value: string): Tokens =>
    [opening[0].toUpperCase() + opening.slice(1), ...rest].map((text) => (text === "#" ? value : text));
  return {
    premise: filled(first, values[0]),
    hypothesis: filled(second, values[1]),
    focus: [first.indexOf("#"), second.indexOf("#")],
    marks: { sameQuantity: Number(isSame) },
  };
}
