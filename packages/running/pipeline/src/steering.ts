import { MasError, type Passage, type RawSentence, type Span, type TokenEdit } from "@mas/tree";
import type { ActiveExpert } from "./active-experts.js";
import type { RunOptions, Wording } from "./options.js";
import { copiesOf } from "./same-words.js";

/** What the user asks of a sentence that the summary must use. */
export interface Pinned {
  readonly sentence: RawSentence;
  /** The tokens that must be printed as they stand. */
  readonly kept: readonly number[];
  readonly wording?: Wording;
}

/** The user's choices, by sentence id. */
export interface Steering {
  readonly pinned: ReadonlyMap<number, Pinned>;
  /** With the copies of each banned sentence, unless they are pinned. */
  readonly banned: ReadonlySet<number>;
  /** The sentences that a pinned one may lean on. */
  readonly context: ReadonlySet<number>;
}

/** How many sentences before a pinned one are considered: its context may need context of its own. */
const CONTEXT_SENTENCES = 2;
/** The printer and the grammar make these edits again by themselves. */
const DERIVED_EDIT = /^(?:capital|article|punctuation|substitution)$/;

export function tokensIn({ tokens }: RawSentence, [start, end]: Span): number[] {
  return tokens.flatMap((token, at) => (token.start < end && start < token.end ? [at] : []));
}

export function readSteering(
  sentences: readonly RawSentence[],
  { pins = [], bans = [], keep = [] }: RunOptions,
): Steering {
  const sentencesAt = ({ document, start, end }: Passage): RawSentence[] => {
    const found = sentences.filter(
      (each) => each.document === document && each.start < end && start < each.end,
    );
    if (found.length > 0) return found;
    throw new MasError("usage", `There is no sentence from ${start} to ${end} in "${document}".`);
  };
  const pinned = new Map<number, Pinned>();
  for (const pin of pins) {
    for (const sentence of sentencesAt(pin))
      pinned.set(sentence.id, { sentence, kept: [], wording: pin.wording });
  }
  for (const passage of keep) {
    for (const sentence of sentencesAt(passage)) {
      const { kept = [], wording } = pinned.get(sentence.id) ?? {};
      const restored = tokensIn(sentence, [passage.start, passage.end]);
      pinned.set(sentence.id, { sentence, kept: [...kept, ...restored], wording });
    }
  }
  const named = bans.flatMap(sentencesAt);
  if (named.some(({ id }) => pinned.has(id)))
    throw new MasError("usage", "A sentence is both pinned and banned. Take back one of the two.");
  const banned = [...named, ...copiesOf(named, sentences)]
    .map(({ id }) => id)
    .filter((id) => !pinned.has(id));
  const context = [...pinned.values()].flatMap(({ sentence: { id, index } }) =>
    sentences.slice(id - Math.min(index, CONTEXT_SENTENCES), id).map((before) => before.id),
  );
  return { pinned, banned: new Set(banned), context: new Set(context) };
}

/** The same expert, but one that edits no word that the user wants as it stands, and no pinned wording. */
export function sparingPins(expert: ActiveExpert, { pinned }: Steering): ActiveExpert {
  const sparing = (edits: ReadonlyMap<number, readonly TokenEdit[]>): Map<number, readonly TokenEdit[]> =>
    new Map(
      [...edits].map(([id, own]) => {
        const pin = pinned.get(id);
        return [id, pin?.wording ? [] : own.filter((edit) => !pin || spares(edit, pin))];
      }),
    );
  return {
    ...expert,
    edit: (...given) => sparing(expert.edit(...given)),
    mend: (...given) => sparing(expert.mend(...given)),
  };
}

/** The edits that are part of a pinned wording. */
export function pinnedEdits(pin: Pinned | undefined): TokenEdit[] {
  if (!pin?.wording) return [];
  return pin.wording.edits.flatMap(({ span, text, reason }) => {
    const tokens = tokensIn(pin.sentence, span);
    const edit = { start: tokens[0], end: tokens[0] + tokens.length, text, reason };
    return tokens.length > 0 && !DERIVED_EDIT.test(reason) && spares(edit, pin) ? [edit] : [];
  });
}

function spares({ start, end }: TokenEdit, { kept }: Pinned): boolean {
  return kept.every((token) => token < start || token >= end);
}
