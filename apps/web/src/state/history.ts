import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";

const MOST_STEPS = 20;

/** What just happened, and what the user can do about it. */
export interface Change {
  readonly message: string;
  /** Set when nothing was lost, so that the message may go by itself. */
  readonly isFleeting?: boolean;
  readonly undo?: () => void;
  /** The other thing to do with a file that has the name of an earlier one. */
  readonly instead?: { readonly label: string; readonly act: () => void };
}

/** A value whose changes are announced, and can be undone one by one. */
export class History<Value> {
  readonly #value;
  readonly #steps = signal<readonly { readonly before: Value; readonly change: Change }[]>([]);
  readonly #shown = signal<Change | undefined>(undefined);
  readonly current: ReadonlySignal<Value>;
  readonly change = computed(() => this.#shown.value);

  constructor(value: Value) {
    this.#value = signal(value);
    this.current = this.#value;
  }

  /** Without a `change` there is nothing to announce or to undo. */
  set(value: Value, change?: Omit<Change, "undo">): void {
    batch(() => {
      if (change) {
        const step = { before: this.#value.value, change: { ...change, undo: () => this.undo() } };
        this.#steps.value = [...this.#steps.value, step].slice(-MOST_STEPS);
        this.#shown.value = step.change;
      }
      this.#value.value = value;
    });
  }

  /** For a value that came from elsewhere, which going back a step would lose. */
  reset(value: Value): void {
    batch(() => {
      this.#value.value = value;
      this.#steps.value = [];
      this.#shown.value = undefined;
    });
  }

  undo(): void {
    const last = this.#steps.value.at(-1);
    if (!last) return;
    batch(() => {
      this.#value.value = last.before;
      this.#steps.value = this.#steps.value.slice(0, -1);
      this.#shown.value = this.#steps.value.at(-1)?.change;
    });
  }

  /** Says why nothing changed. With no message, it takes the last one away. */
  announce(message?: string): void {
    this.#shown.value = message === undefined ? undefined : { message };
  }
}
