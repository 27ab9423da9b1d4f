import type { Passage } from "@mas/summarize";
import type { Document, Span } from "@mas/tree";
import { computed, type ReadonlySignal, signal } from "@preact/signals";

/** Holds the document itself, not its id: another document may take that id later. */
export interface Place {
  readonly document: Document;
  readonly span: Span;
}

export type ChoiceKind = "pin" | "ban" | "restore";

export interface Choice extends Place {
  readonly kind: ChoiceKind;
}

export function overlap(one: Place, other: Place): boolean {
  return one.document === other.document && one.span[0] < other.span[1] && other.span[0] < one.span[1];
}

export function textAt({ document, span }: Place): string {
  return document.text.slice(...span);
}

/** The user's pins, bans and restored phrases. */
export class Steering {
  readonly #made = signal<readonly Choice[]>([]);
  /** The choices in documents that are being summarized. */
  readonly choices: ReadonlySignal<readonly Choice[]>;

  constructor(documents: ReadonlySignal<readonly Document[]>) {
    this.choices = computed(() =>
      this.#made.value.filter((choice) => documents.value.includes(choice.document)),
    );
  }

  find(kind: ChoiceKind, place: Place): Choice | undefined {
    return this.choices.value.find((choice) => choice.kind === kind && overlap(choice, place));
  }

  /** A newer choice replaces those that it contradicts. */
  add(kind: ChoiceKind, place: Place): void {
    const compatible = (old: Choice): boolean =>
      !overlap(old, place) || (old.kind !== "ban" && kind !== "ban");
    this.#made.value = [...this.#made.value.filter(compatible), { ...place, kind }];
  }

  toggle(kind: ChoiceKind, place: Place): void {
    const made = this.find(kind, place);
    if (made) this.undo(made);
    else this.add(kind, place);
  }

  undo(choice: Choice): void {
    this.#made.value = this.#made.value.filter((other) => other !== choice);
  }

  clear(): void {
    this.#made.value = [];
  }

  passages(kind: ChoiceKind): Passage[] {
    return this.choices.value
      .filter((choice) => choice.kind === kind)
      .map(({ document, span: [start, end] }) => ({ document: document.id, start, end }));
  }
}
