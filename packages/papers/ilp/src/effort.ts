import type { SolveOptions } from "./problem.js";

/** The work allowed when there is no time limit. A step is one number of a program, read once. */
const MAX_STEPS = 6e8;
const MILLISECONDS_BETWEEN_PAUSES = 20;

/** Decides when to stop: by the clock under a time limit, and otherwise by a count that every machine shares. */
export class Effort {
  #steps = 0;
  #lastPause = performance.now();
  readonly #deadline: number;
  readonly #signal: AbortSignal | undefined;

  constructor({ timeLimit = Infinity, signal }: SolveOptions) {
    this.#deadline = performance.now() + timeLimit * 1000;
    this.#signal = signal;
  }

  get secondsLeft(): number {
    return (this.#deadline - performance.now()) / 1000;
  }

  get isOutOfSteps(): boolean {
    return this.#steps > MAX_STEPS;
  }

  get isSpent(): boolean {
    return this.#deadline === Infinity ? this.isOutOfSteps : this.secondsLeft <= 0;
  }

  spend(steps: number): void {
    this.#steps += steps;
  }

  /** Lets the event loop run now and then, since a signal cannot fire otherwise. Throws once it has. */
  async heedSignal(): Promise<void> {
    if (!this.#signal) return;
    if (performance.now() - this.#lastPause > MILLISECONDS_BETWEEN_PAUSES) {
      await new Promise((resume) => setTimeout(resume));
      this.#lastPause = performance.now();
    }
    this.#signal.throwIfAborted();
  }
}
