const NEWLINE = 0x0a;
/** Those of the FNV-1a hash. */
const [HASH_START, HASH_FACTOR] = [0x811c9dc5 | 0, 0x01000193];

/**
 * Finds keys in a text that has one on each line. A model stores its many keys so, since such a text is read and
 * indexed in a fraction of the time that an object with as many properties takes.
 */
export class KeyIndex {
  readonly #lines: string;
  /** By key: where it starts in the text. One more entry follows the last. */
  readonly #starts: Int32Array;
  /** A hash table with linear probing, at most a quarter full. A slot holds a key's position plus 1, or 0. */
  readonly #slots: Int32Array;

  constructor(lines: string, count: number) {
    const [starts, slots] = [new Int32Array(count + 1), new Int32Array(2 ** (34 - Math.clz32(count)))];
    [this.#lines, this.#starts, this.#slots] = [lines, starts, slots];
    for (let key = 0; key < count; key++) {
      let at = starts[key];
      let hash = HASH_START;
      for (; at < lines.length && lines.charCodeAt(at) !== NEWLINE; at++)
        hash = Math.imul(hash ^ lines.charCodeAt(at), HASH_FACTOR);
      starts[key + 1] = at + 1;
      let slot = hash & (slots.length - 1);
      while (slots[slot] > 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = key + 1;
    }
  }

  /** The key's line, from 0, or -1. */
  positionOf(key: string): number {
    const slots = this.#slots;
    let hash = HASH_START;
    for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), HASH_FACTOR);
    for (let slot = hash & (slots.length - 1); slots[slot] > 0; slot = (slot + 1) & (slots.length - 1)) {
      const start = this.#starts[slots[slot] - 1];
      if (this.#starts[slots[slot]] - start === key.length + 1 && this.#lines.startsWith(key, start))
        return slots[slot] - 1;
    }
    return -1;
  }
}
