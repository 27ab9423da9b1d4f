import { align, type Step } from "./alignment.js";
import { ScoringError } from "./error.js";

export interface TerScore {
  /** Words that only the hypothesis has. */
  readonly insertions: number;
  /** Words that only the reference has. */
  readonly deletions: number;
  readonly substitutions: number;
  /** Runs of words that were moved. */
  readonly shifts: number;
  /** The sum of the four. */
  readonly edits: number;
  readonly referenceWords: number;
  /** Edits for each reference word: 0 is a perfect match, and it can be above 1. */
  readonly ter: number;
}

// The limits of sacreBLEU's search for shifts. Its counts depend on all three.
const MAX_SHIFT_WORDS = 10;
const MAX_SHIFT_DISTANCE = 50;
const MAX_TRIALS = 1_000;

/** Moves `length` words of the hypothesis from `start` to just before `target`. */
interface Shift {
  readonly start: number;
  readonly length: number;
  readonly target: number;
}

/** Translation edit rate (Snover et al., 2006) as sacreBLEU computes it: case aside, words as they are spaced. */
export function ter(hypothesis: string, reference: string): TerScore {
  return terOfWords(wordsOf(hypothesis), wordsOf(reference));
}

/** The edits of all the pairs over the words of all the references. */
export function corpusTer(hypotheses: readonly string[], references: readonly string[]): TerScore {
  if (hypotheses.length !== references.length) {
    throw new ScoringError(
      `The lines do not pair up: the hypotheses have ${hypotheses.length} and the references ` +
        `${references.length}. Give one reference line for each hypothesis line.`,
    );
  }
  const empty = references.findIndex((line, at) => line.trim() === "" && hypotheses[at].trim() !== "");
  if (empty >= 0) {
    throw new ScoringError(`The reference on line ${empty + 1} is empty. Fill it in or remove the pair.`);
  }
  const total = sumTer(hypotheses.map((hypothesis, at) => ter(hypothesis, references[at])));
  if (total.referenceWords === 0) throw new ScoringError("The references are empty. Give at least one pair.");
  return total;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\S+/g) ?? [];
}

export function sumTer(scores: readonly TerScore[]): TerScore {
  const sum = (part: keyof TerScore): number => scores.reduce((total, score) => total + score[part], 0);
  return withRate({
    insertions: sum("insertions"),
    deletions: sum("deletions"),
    substitutions: sum("substitutions"),
    shifts: sum("shifts"),
    referenceWords: sum("referenceWords"),
  });
}

function withRate(parts: Omit<TerScore, "edits" | "ter">): TerScore {
  const edits = parts.insertions + parts.deletions + parts.substitutions + parts.shifts;
  return { ...parts, edits, ter: parts.referenceWords > 0 ? edits / parts.referenceWords : Math.sign(edits) };
}

/** Makes the shift that saves most, until none saves anything or the trials are spent. */
export function terOfWords(hypothesis: readonly string[], reference: readonly string[]): TerScore {
  let words = hypothesis;
  let alignment = align(words, reference);
  let shifts = 0;
  for (let trials = 0; ; shifts++) {
    const candidates = promisingShifts(words, reference, alignment.steps(), MAX_TRIALS - trials);
    trials += candidates.length;
    if (trials >= MAX_TRIALS) break;
    const [best] = candidates
      .map((shift) => ({ ...shift, distance: align(shifted(words, shift), reference).distance }))
      .sort(
        (a, b) => a.distance - b.distance || b.length - a.length || a.start - b.start || a.target - b.target,
      );
    if (!best || best.distance >= alignment.distance) break;
    words = shifted(words, best);
    alignment = align(words, reference);
  }
  const steps = alignment.steps();
  const count = (kind: Step): number => steps.filter((step) => step === kind).length;
  return withRate({
    insertions: count("insertion"),
    deletions: count("deletion"),
    substitutions: count("substitution"),
    shifts,
    referenceWords: reference.length,
  });
}

/** Runs that both sides have but that are out of place, each with the places that it might go to. */
function promisingShifts(
  words: readonly string[],
  reference: readonly string[],
  steps: readonly Step[],
  enough: number,
): Shift[] {
  const wordMatches: boolean[] = [];
  const referenceMatches: boolean[] = [];
  /** For each count of reference words, how many hypothesis words the path has passed by then. */
  const passed = [0];
  for (const step of steps) {
    if (step !== "deletion") wordMatches.push(step === "match");
    if (step === "insertion") continue;
    referenceMatches.push(step === "match");
    passed.push(wordMatches.length);
  }

  const found: Shift[] = [];
  for (let start = 0; start < words.length && found.length < enough; start++) {
    const last = Math.min(reference.length - 1, start + MAX_SHIFT_DISTANCE);
    for (let place = Math.max(0, start - MAX_SHIFT_DISTANCE); place <= last; place++) {
      const longest = Math.min(MAX_SHIFT_WORDS, words.length - start, reference.length - place);
      for (let length = 1; length <= longest; length++) {
        if (words[start + length - 1] !== reference[place + length - 1]) break;
        const settled =
          wordMatches.slice(start, start + length).every(Boolean) ||
          referenceMatches.slice(place, place + length).every(Boolean) ||
          (passed[place + 1] > start && passed[place + 1] <= start + length);
        if (settled) continue;
        for (const target of new Set(passed.slice(place, place + length + 1)))
          found.push({ start, length, target });
      }
    }
  }
  return found;
}

function shifted(words: readonly string[], { start, length, target }: Shift): string[] {
  const place = target > start + length ? target - length : target;
  return words.toSpliced(start, length).toSpliced(place, 0, ...words.slice(start, start + length));
}
