import { type Profile, SEQUEL_MEASURES, type Sequel, type SequelMeasure } from "@mas/expert-worth";
import { type Line, meanOf, sumOf } from "@mas/experts";
import { isWeekday } from "@mas/text";

/** Where each of the picker's measures stands in a sequel. */
const AT = Object.fromEntries(SEQUEL_MEASURES.map((name, at) => [name, at])) as Record<SequelMeasure, number>;

/** A line in its place in a draft. */
interface Placed extends Sequel {
  readonly line: Line;
  readonly profile: Profile;
  /** How many of the sentences before it in its article the draft has passed over. */
  readonly skipped: number;
  /** 1 for the first line, else 0. */
  readonly opens: number;
  /** 1 for a later line that does not follow its source's sentence before. */
  readonly jumps: number;
}

/** Counts matter less as they grow. */
const few = (amount: number): number => (amount > 0 ? Math.log1p(amount) : 0);

/** As in "the study". */
function isThing({ isDefinite, isName }: Profile["words"][number]): boolean {
  return isDefinite && !isName;
}

/** Before the experts have edited, a weekday is expected to become a date wherever its article has one. */
function hasBareDay({ sentence, kept, edited }: Line, { measures }: Profile): boolean {
  if (!measures.hasDay) return false;
  if (!edited) return measures.lateness < 0;
  return sentence.tokens.some(({ text }, at) => kept?.[at] !== false && !edited.has(at) && isWeekday(text));
}

/** Words run together, as where a page's links or captions have fallen into its text, or the sentence trails off. */
const DEBRIS = /\p{Ll}{3}[.:]?\p{Lu}\p{Ll}{2}|(?:\.\.\.|…)\P{L}*$/u;

// A line's faults are told from signs, each on a scale of about one.

/** Those that a line has wherever it stands. */
const OWN_SIGNS: Record<string, (own: Pick<Placed, "line" | "profile">) => number> = {
  bias: () => 1,
  dangles: ({ profile }) => 2 * profile.chances.dangles,
  trivia: ({ profile }) => 2 * profile.chances.trivia,
  printed: ({ profile }) => 2 * profile.chances.printed,
  earlyUse: ({ profile }) => 3 * profile.measures.meanEarlyUse,
  ownNames: ({ profile }) => few(profile.measures.ownNames),
  quoted: ({ profile }) => profile.measures.quoted,
  personal: ({ profile }) => profile.measures.personal,
  length: ({ line }) => Math.log(line.words / 25),
  noStop: ({ profile }) => 1 - profile.measures.hasStop,
  bareDay: ({ line, profile }) => +hasBareDay(line, profile),
  saysHere: ({ line }) => +line.sentence.text.includes(" here "),
  undated: ({ profile }) => +(profile.measures.lateness < 0),
  debris: ({ line }) => +DEBRIS.test(line.sentence.text),
  names: ({ profile }) => (3 * profile.measures.names) / profile.measures.words,
  long: ({ line }) => Math.max(0, line.words / 40 - 1),
  age: ({ profile }) => few(profile.measures.daysBeforeLast) / 3,
  earlyReport: ({ profile: { measures } }) => (measures.daysBeforeLast > 0 ? 1 - measures.lateness : 0),
  earlyFigure: ({ profile: { measures } }) => (measures.daysBeforeLast > 0 ? few(measures.numbers) : 0),
  droppedNumbers: ({ profile }) => few(profile.measures.droppedNumbers),
  isCut: ({ line }) => +(line.kept !== undefined),
  shareCut: ({ line: { kept = [] } }) => 3 * meanOf(kept, (is) => !is),
};

/** Those that depend on the lines before it. */
const PLACED_SIGNS: Record<string, (placed: Placed) => number> = {
  opens: ({ opens }) => opens,
  jumps: ({ jumps }) => jumps,
  fitAsOpener: ({ opens, fit }) => (opens * fit) / 2,
  fitAsSequel: ({ opens, fit }) => ((1 - opens) * fit) / 2,
  depthOfOpener: ({ opens, measures }) => opens * few(measures[AT.index]),
  prominenceOfOpener: ({ opens, profile }) => opens * Math.min(1, profile.measures.relativeProminence),
  latenessOfOpener: ({ opens, profile }) => opens * Math.max(0, profile.measures.lateness),
  lateOpener: ({ opens, profile }) => 2 * (1 - opens) * profile.chances.opener,
  lateLead: ({ opens, line }) => (1 - opens) * +(line.sentence.index === 0),
  newDocument: ({ opens, measures }) => (1 - opens) * (1 - measures[AT.documentTold]),
  predecessorTold: ({ measures }) => measures[AT.predecessorTold],
  goesBack: ({ measures }) => measures[AT.goesBack],
  daysBack: ({ measures }) => few(-measures[AT.daysAfterLast]) / 2,
  daysOn: ({ measures }) => few(measures[AT.daysAfterLast]) / 2,
  retells: ({ measures }) => 2 * measures[AT.retells],
  mayRetell: ({ measures }) => 2 * Math.sqrt(measures[AT.retells]),
  toldShare: ({ measures }) => 3 * measures[AT.toldShare],
  toldBigrams: ({ measures }) => few(measures[AT.toldBigrams]),
  toldNumbers: ({ measures }) => few(measures[AT.toldNumbers]),
  toldAtFront: ({ measures }) => few(measures[AT.toldAtFront]),
  likeLast: ({ measures }) => 3 * measures[AT.likeLast],
  newUse: ({ measures }) => few(measures[AT.newUse]),
  newEarlyUse: ({ measures }) => few(measures[AT.newEarlyUse]),
  newNames: ({ measures }) => few(measures[AT.newNames]),
  unmetNames: ({ measures }) => few(measures[AT.unmetNames]),
  unmetDefinites: ({ measures }) => few(measures[AT.unmetDefinites]),
  unmetAtFront: ({ measures }) => few(measures[AT.unmetAtFront]),
  danglesAsOpener: ({ opens, profile }) => 2 * opens * profile.chances.dangles,
  danglesAfterJump: ({ jumps, profile }) => 2 * jumps * profile.chances.dangles,
  definitesAfterJump: ({ jumps, profile }) => jumps * few(profile.measures.strangeDefinites),
  skipped: ({ skipped }) => few(skipped) / 2,
  skips: ({ skipped }) => +(skipped > 0),
  danglesAfterSkip: ({ skipped, profile }) => 2 * +(skipped > 0) * profile.chances.dangles,
  shortForms: ({ untold }) => few(sumOf(untold, (word) => word.isShortForm)),
  untoldDefinites: ({ untold, skipped }) => +(skipped > 0) * few(sumOf(untold, isThing)),
  untoldSubject: ({ untold, skipped, profile }) =>
    +(skipped > 0 && profile.words.slice(0, 2).some((word) => isThing(word) && untold.includes(word))),
  pronounAfterSkip: ({ skipped, profile }) => +(skipped > 0) / (1 + profile.measures.firstPronoun / 4),
};

export const SIGN_NAMES = [...Object.keys(PLACED_SIGNS), ...Object.keys(OWN_SIGNS)];
const [OWN_READERS, PLACED_READERS] = [Object.values(OWN_SIGNS), Object.values(PLACED_SIGNS)];
/** So many of the first signs depend on a line's place. */
export const PLACED_COUNT = PLACED_READERS.length;

/** In the order of `SIGN_NAMES`, with zero for those that depend on the line's place. */
export function ownSignsOf(line: Line, profile: Profile): number[] {
  return [...PLACED_READERS.map(() => 0), ...OWN_READERS.map((read) => read({ line, profile }))];
}

/** All the signs, given the line's own. */
export function signsOf(
  own: readonly number[],
  line: Line,
  profile: Profile,
  told: readonly Profile[],
  { measures, untold, fit }: Sequel,
): number[] {
  const opens = +(told.length === 0);
  const { document, index } = line.sentence;
  const skipped =
    index - sumOf(told, ({ sentence }) => sentence.document === document && sentence.index < index);
  const placed = {
    line,
    profile,
    untold,
    skipped,
    measures,
    fit,
    opens,
    jumps: 1 - opens - measures[AT.follows],
  };
  const signs = own.slice();
  for (let at = 0; at < PLACED_COUNT; at++) signs[at] = PLACED_READERS[at](placed);
  return signs;
}
