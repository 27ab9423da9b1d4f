import type { Writing } from "@mas/experts";
import { countWords, MasError, type RawSentence } from "@mas/tree";
import { type Surveys, weightedConcepts } from "./concepts.js";
import { roughDesk } from "./desk.js";
import type { Prepared } from "./prepare.js";
import { hasWords } from "./reading.js";
import { fitsWhole } from "./short-input.js";
import { shortlist } from "./shortlist.js";
import type { Steering } from "./steering.js";

/** A longer sentence gets a flat tree, so it is of use only if it fits whole. */
const MAX_PARSED_TOKENS = 200;
/** A narrow shortlist has the sentences of this many rough drafts, and this share of the usual one. */
const NARROW = { drafts: 8, share: 0.3 };

/** The sentences with the most to offer. Parsing is dear, so a writer's rough drafts can narrow them further. */
function mostPromising(
  usable: readonly RawSentence[],
  { reading, recipe, limits }: Prepared,
  surveys: Surveys,
  { pinned }: Steering,
  writing: Writing | undefined,
): readonly RawSentence[] {
  if (!recipe.shortlist || fitsWhole(reading, limits)) return usable;
  const concepts = weightedConcepts(surveys);
  const pins = [...pinned.values()].map(({ sentence }) => sentence);
  const wanted = new Set([...shortlist(usable, concepts, reading), ...(writing?.wanted ?? []), ...pins]);
  const wide = usable.filter((sentence) => wanted.has(sentence));
  // Rough drafts are written before the experts say what the reader already knows, so known text needs the wide list.
  if (!writing || recipe.shortlist !== "narrow" || reading.known.length > 0) return wide;
  const drafts = writing.write(roughDesk(wide, concepts, pins, limits)).slice(0, NARROW.drafts);
  if (drafts.length === 0) return wide;
  return [
    ...drafts.flatMap(({ lines }) => lines.map(({ sentence }) => sentence)),
    ...shortlist(wide, concepts, reading, NARROW.share),
  ];
}

/** The sentences to parse, in order: the most promising, those that an expert or a pin asks for, and their contexts. */
export function sentencesToConsider(
  prepared: Prepared,
  surveys: Surveys,
  steering: Steering,
  writing: Writing | undefined,
): RawSentence[] {
  const { sentences } = prepared.reading;
  const usable = sentences.filter(
    (sentence) =>
      hasWords(sentence) &&
      !steering.banned.has(sentence.id) &&
      (sentence.tokens.length <= MAX_PARSED_TOKENS || countWords(sentence.text) <= prepared.limits.words),
  );
  if (usable.length === 0 && steering.banned.size > 0)
    throw new MasError("input", "Every sentence is banned. Take back a ban.");
  const listed = new Set([
    ...mostPromising(usable, prepared, surveys, steering, writing),
    ...usable.filter(({ id }) => surveys.shortlist.has(id) || steering.context.has(id)),
  ]);
  const needed = new Set([...listed].flatMap(({ id }) => surveys.contexts.map((context) => context.get(id))));
  for (const sentence of usable) if (needed.has(sentence.id)) listed.add(sentence);
  return sentences.filter((sentence) => listed.has(sentence) || steering.pinned.has(sentence.id));
}
