import { type Signal, signal } from "@preact/signals";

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
  readonly current: Signal<Value>;
  readonly change = signal<Change | undefined>(undefined);
  #steps: readonly { readonly before: Value; readonly change: Change }[] = [];

  constructor(value: Value) {
    this.current = signal(value);
  }

  /** Without a `change` there is nothing to announce or to undo. */
  set(value: Value, change?: Omit<Change, "undo">): void {
    if (change) {
      const step = { before: this.current.value, change: { ...change, undo: () => this.undo() } };
      this.#steps = [...this.#steps, step].slice(-MOST_STEPS);
      this.change.value = step.change;
    }
    this.current.value = value;
  }

  /** For a value that came from elsewhere, which going back a step would lose. */
  reset(value: Value): void {
    this.#steps = [];
    this.announce();
    this.set(value);
  }

  undo(): void {
    const last = this.#steps.at(-1);
    this.#steps = this.#steps.slice(0, -1);
    if (!last) return;
    this.change.value = this.#steps.at(-1)?.change;
    this.set(last.before);
  }

  /** Says why nothing changed. With no message, it takes the last one away. */
  announce(message?: string): void {
    this.change.value = message === undefined ? undefined : { message };
  }
}
