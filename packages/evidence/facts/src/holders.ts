/** A run that this many sources share is a stock phrase. The limit keeps the work linear. */
const MAX_HOLDERS = 16;
const SLOTS_PER_RUN = 1.6;

/**
 * Which sources hold each run of words. It is a hash table with linear probing and a slot for each holder of a
 * run, so a run's holders are met in the order in which they came.
 */
export class Holders {
  /** Two numbers a slot: a run, and its holder plus 1, which is 0 in an empty slot. */
  readonly #slots: Int32Array;
  readonly #votes: Int32Array;

  /** Neither count may be exceeded. */
  constructor(runCount: number, sourceCount: number) {
    this.#slots = new Int32Array(2 * Math.ceil(SLOTS_PER_RUN * runCount + 1));
    this.#votes = new Int32Array(sourceCount);
  }

  add(runs: Int32Array, source: number): void {
    const slots = this.#slots;
    for (let at = 0; at < runs.length; at++) {
      let slot = this.#firstSlot(runs[at]);
      let room = MAX_HOLDERS;
      for (; slots[slot + 1] > 0 && room > 0; slot = (slot + 2) % slots.length)
        if (slots[slot] === runs[at]) room = slots[slot + 1] === source + 1 ? 0 : room - 1;
      if (room === 0) continue;
      slots[slot] = runs[at];
      slots[slot + 1] = source + 1;
    }
  }

  /** The first source that is found to hold this share of the runs. Given `only`, no other counts. */
  holderOf(runs: Int32Array, share: number, only?: number): number | undefined {
    const [slots, votes] = [this.#slots, this.#votes];
    const voted: number[] = [];
    let found: number | undefined;
    for (let at = 0; at < runs.length && found === undefined; at++) {
      for (let slot = this.#firstSlot(runs[at]); slots[slot + 1] > 0; slot = (slot + 2) % slots.length) {
        const holder = slots[slot + 1] - 1;
        if (slots[slot] !== runs[at] || (only !== undefined && holder !== only)) continue;
        if (votes[holder]++ === 0) voted.push(holder);
        if (votes[holder] >= share * runs.length) found ??= holder;
      }
    }
    for (const holder of voted) votes[holder] = 0;
    return found;
  }

  #firstSlot(run: number): number {
    return 2 * ((Math.imul(run, 0x9e3779b1) >>> 1) % (this.#slots.length >>> 1));
  }
}
