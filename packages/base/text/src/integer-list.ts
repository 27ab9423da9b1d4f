/** A growing list of integers. The largest input has millions of words, so they are held in a typed array. */
export class IntegerList {
  length = 0;
  #values = new Int32Array(1024);

  at(index: number): number {
    return this.#values[index];
  }

  push(value: number): void {
    if (this.length === this.#values.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values[this.length++] = value;
  }

  /** A copy that takes no more memory than it needs. */
  toArray(): Int32Array {
    return this.#values.slice(0, this.length);
  }
}
