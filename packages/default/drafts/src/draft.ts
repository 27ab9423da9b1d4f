import type { Picker, Profile } from "@mas/expert-worth";
import { type Line, logistic } from "@mas/experts";
import type { Concept } from "@mas/tree";
import { oddsOf } from "./faults.js";
import { ownSignsOf, PLACED_COUNT, signsOf } from "./signs.js";

/** What is known of a line in its place. */
export interface Place {
  readonly signs: readonly number[];
  /** The log-odds that an editor would print it here. */
  readonly fit: number;
  /** The chance of each fault. */
  readonly faults: readonly number[];
}

/** What is known of a line wherever it stands. */
interface Card {
  readonly profile: Profile;
  /** The positions of the concepts that it holds. */
  readonly concepts: number[];
  readonly signs: readonly number[];
  /** What those signs add to the log-odds of each fault. */
  readonly odds: readonly number[];
}

/** What all the drafts of some lines share. */
interface Stock {
  readonly cards: ReadonlyMap<Line, Card>;
  readonly concepts: readonly Concept[];
  readonly picker: Picker;
  readonly faultWeights: readonly ArrayLike<number>[];
  /** By concept: whether the draft `lookedUp` holds it. Many lines are tried after one draft in turn. */
  readonly isTold: Uint8Array;
  lookedUp?: Draft;
}

/** A draft grows from the empty one, a line at a time. Drafts that start alike share that start and its measures. */
export class Draft {
  /** The judge's, once it has given one. */
  mark: number | undefined = undefined;
  #longer: Map<Line, Draft> | undefined;
  readonly #stock: Stock;

  constructor(
    stock: Stock,
    readonly lines: readonly Line[] = [],
    readonly profiles: readonly Profile[] = [],
    /** One for each line. */
    readonly places: readonly Place[] = [],
    readonly words = 0,
    /** The weight of the concepts that it holds. */
    readonly coverage = 0,
  ) {
    this.#stock = stock;
  }

  /** This draft with one more line. */
  with(line: Line): Draft {
    this.#longer ??= new Map();
    let draft = this.#longer.get(line);
    if (!draft) {
      draft = this.#extended(line);
      this.#longer.set(line, draft);
    }
    return draft;
  }

  #extended(line: Line): Draft {
    const stock = this.#stock;
    const { cards, concepts, picker, faultWeights, isTold } = stock;
    if (stock.lookedUp !== this) {
      isTold.fill(0);
      for (const told of this.lines)
        for (const concept of (cards.get(told) as Card).concepts) isTold[concept] = 1;
      stock.lookedUp = this;
    }
    const { profile, concepts: held, signs: own, odds } = cards.get(line) as Card;
    let { coverage } = this;
    for (let at = 0; at < held.length; at++) if (!isTold[held[at]]) coverage += concepts[held[at]].weight;
    const sequel = picker.after(this.profiles, profile);
    const signs = signsOf(own, line, profile, this.profiles, sequel);
    const faults = odds.map((sum, fault) => logistic(sum + oddsOf(faultWeights[fault], signs, PLACED_COUNT)));
    return new Draft(
      stock,
      [...this.lines, line],
      [...this.profiles, profile],
      [...this.places, { signs, fit: sequel.fit, faults }],
      this.words + line.words,
      coverage,
    );
  }
}

/** The lines of each sentence, by its id, in their own order. */
export function formsOf(lines: readonly Line[]): Map<number, Line[]> {
  const forms = new Map<number, Line[]>();
  for (const line of lines) forms.set(line.sentence.id, [...(forms.get(line.sentence.id) ?? []), line]);
  return forms;
}

/** The empty draft, from which all others of these lines grow. `faultWeights` has a row for each fault. */
export function blankDraft(
  lines: readonly Line[],
  concepts: readonly Concept[],
  picker: Picker,
  faultWeights: readonly ArrayLike<number>[],
): Draft {
  const cards = new Map<Line, Card>();
  const forms = formsOf(lines);
  for (const [at, profile] of picker.profiles(lines).entries()) {
    const signs = ownSignsOf(lines[at], profile);
    cards.set(lines[at], {
      profile,
      concepts: [],
      signs,
      odds: faultWeights.map((row) => oddsOf(row, signs)),
    });
  }
  for (const [concept, { occurrences }] of concepts.entries()) {
    for (const { sentence, tokens } of occurrences) {
      forms.get(sentence)?.forEach((line) => {
        const own = (cards.get(line) as Card).concepts;
        if (own.at(-1) !== concept && tokens.every((token) => line.kept?.[token] ?? true)) own.push(concept);
      });
    }
  }
  return new Draft({ cards, concepts, picker, faultWeights, isTold: new Uint8Array(concepts.length) });
}

export function draftOf(start: Draft, lines: readonly Line[]): Draft {
  return lines.reduce((draft, line) => draft.with(line), start);
}
