import { IntegerList } from "@mas/text";

/** Numbers pairs of integers from 0, in the order in which they first come. */
export class PairNumbering {
  readonly lefts: IntegerList = new IntegerList();
  readonly rights: IntegerList = new IntegerList();
  /** A hash table with linear probing, at most half full. A slot holds a pair's number plus 1, or 0. */
  #slots = new Int32Array(4096);

  numberOf(left: number, right: number): number {
    const slot = this.#slotOf(left, right);
    if (this.#slots[slot] > 0) return this.#slots[slot] - 1;
    this.lefts.push(left);
    this.rights.push(right);
    const count = this.lefts.length;
    this.#slots[slot] = count;
    if (2 * count > this.#slots.length) this.#grow();
    return count - 1;
  }

  #slotOf(left: number, right: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = Math.imul(Math.imul(left, 0x85ebca6b) ^ right, 0x9e3779b1) >>> Math.clz32(mask);
    for (let held = slots[slot]; held > 0; held = slots[slot]) {
      if (this.lefts.at(held - 1) === left && this.rights.at(held - 1) === right) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  #grow(): void {
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let pair = 0; pair < this.lefts.length; pair++)
      this.#slots[this.#slotOf(this.lefts.at(pair), this.rights.at(pair))] = pair + 1;
  }
}
