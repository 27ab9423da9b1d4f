import type { SummarizeOptions } from "@mas/summarize";
import type { Document, Passage, Span, SummarySentence } from "@mas/tree";
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { mergeLists } from "./merge.js";
import { overlap, type Place, textAt } from "./place.js";

export type ChoiceKind = "pin" | "ban" | "restore";
type Wording = Pick<SummarySentence, "kept" | "edits" | "rules">;

/** Plain data. It holds the sentence's words, so that it outlives a reload or a corrected file. */
export interface SavedChoice {
  readonly kind: ChoiceKind;
  readonly document: string;
  /** Where the sentence started when the choice was made. The other offsets are of that time too. */
  readonly start: number;
  readonly sentence: string;
  /** The words to restore. */
  readonly phrase?: Span;
  /** How a pinned sentence read in the summary, or how a sentence read before its phrase was restored. */
  readonly wording?: Wording;
}

/** A choice, with the place where its sentence is now. */
export interface Choice extends Place {
  readonly kind: ChoiceKind;
  readonly made: SavedChoice;
  /** The restored words, or else the sentence. */
  readonly text: string;
}

/** The user's pins, bans and restored phrases. */
export class Steering {
  readonly #made = signal<readonly SavedChoice[]>([]);
  readonly #located: ReadonlySignal<readonly Choice[]>;
  /** Those in force. A ban sets aside the other choices in its sentence, until it is taken back. */
  readonly choices = computed(() => {
    const bans = this.#located.value.filter(({ kind }) => kind === "ban");
    return this.#located.value.filter(
      (choice) => choice.kind === "ban" || !bans.some((ban) => overlap(ban, choice)),
    );
  });

  readonly merge = mergeLists<SavedChoice>;

  /** `documents` are those that are being summarized. */
  constructor(documents: ReadonlySignal<readonly Document[]>) {
    const byId = computed(() => new Map(documents.value.map((document) => [document.id, document])));
    this.#located = computed(() =>
      this.#made.value.flatMap((made) => locate(made, byId.value.get(made.document)) ?? []),
    );
  }

  get saved(): readonly SavedChoice[] {
    return this.#made.value;
  }

  restore(choices: readonly SavedChoice[]): void {
    this.#made.value = choices;
  }

  find(kind: ChoiceKind, sentence: Place): Choice | undefined {
    return this.choices.value.find((choice) => choice.kind === kind && overlap(choice, sentence));
  }

  /** `printed` is the sentence as the summary has it, if it does. A pin keeps that wording. */
  toggle(kind: "pin" | "ban", sentence: Place, printed?: SummarySentence): void {
    const choice = this.find(kind, sentence);
    if (choice) this.undo(choice);
    else this.#add(kind, sentence, kind === "pin" ? printed : undefined);
  }

  /** A pin that was made outside the summary keeps the first wording that it is printed with. */
  keepWording(sentence: Place, printed: SummarySentence): void {
    const pin = this.find("pin", sentence);
    if (pin && !pin.made.wording) this.#add("pin", sentence, printed);
  }

  restorePhrase(sentence: Place, phrase: Span, printed?: Wording): void {
    this.#add("restore", sentence, printed, phrase);
  }

  /** A pin that was made with a restored phrase goes back to the wording from before it. */
  undo(choice: Choice): void {
    const [pin, phrase] = [this.find("pin", choice), phraseOf(choice)];
    const holdsPhrase =
      pin &&
      phrase &&
      wordingOf(pin)?.kept.some((span) => overlap({ ...pin, span }, { ...pin, span: phrase }));
    batch(() => {
      this.#made.value = this.#made.value.filter((other) => other !== choice.made);
      if (holdsPhrase) this.#add("pin", pin, wordingOf(choice));
    });
  }

  /** Leaves the choices in other documents, which the user cannot see. */
  undoAll(): void {
    const shown = new Set(this.#located.value.map(({ made }) => made));
    this.#made.value = this.#made.value.filter((made) => !shown.has(made));
  }

  /** A choice takes the place of its own repeat, and of a ban on its sentence. */
  #add(kind: ChoiceKind, sentence: Place, printed?: Wording, phrase?: Span): void {
    const isReplaced = (old: Choice): boolean =>
      overlap(old, sentence) &&
      (old.kind === "ban" || (old.kind === kind && `${phraseOf(old)}` === `${phrase}`));
    const replaced = new Set(this.#located.value.filter(isReplaced).map(({ made }) => made));
    const place = { document: sentence.document.id, start: sentence.span[0], sentence: textAt(sentence) };
    const wording = printed && { kept: printed.kept, edits: printed.edits, rules: printed.rules };
    const staying = this.#made.value.filter((made) => !replaced.has(made));
    this.#made.value = [...staying, { kind, ...place, phrase, wording }];
  }
}

export function optionsOf(choices: readonly Choice[]): Pick<SummarizeOptions, "pins" | "bans" | "keep"> {
  const ofKind = (kind: ChoiceKind): Choice[] => choices.filter((choice) => choice.kind === kind);
  const passageOf = (choice: Choice): Passage => {
    const [start, end] = phraseOf(choice) ?? choice.span;
    return { document: choice.document.id, start, end };
  };
  return {
    pins: ofKind("pin").map((choice) => ({ ...passageOf(choice), wording: wordingOf(choice) })),
    bans: ofKind("ban").map(passageOf),
    keep: ofKind("restore").map(passageOf),
  };
}

function locate(made: SavedChoice, document: Document | undefined): Choice | undefined {
  if (!document) return undefined;
  const { kind, sentence, phrase } = made;
  const start = document.text.startsWith(sentence, made.start) ? made.start : document.text.indexOf(sentence);
  if (start < 0) return undefined;
  const text = phrase ? sentence.slice(phrase[0] - made.start, phrase[1] - made.start) : sentence;
  return { kind, made, text, document, span: [start, start + sentence.length] };
}

function moved([start, end]: Span, { span, made }: Choice): Span {
  const by = span[0] - made.start;
  return [start + by, end + by];
}

function phraseOf(choice: Choice): Span | undefined {
  return choice.made.phrase && moved(choice.made.phrase, choice);
}

function wordingOf(choice: Choice): Wording | undefined {
  const { wording } = choice.made;
  if (!wording) return undefined;
  const edits = wording.edits.map((edit) => ({ ...edit, span: moved(edit.span, choice) }));
  return { rules: wording.rules, kept: wording.kept.map((span) => moved(span, choice)), edits };
}
