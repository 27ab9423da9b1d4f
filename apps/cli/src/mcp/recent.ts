/** A map that keeps only the entries that were set last. */
export class Recent<Value> extends Map<string, Value> {
  readonly #limit: number;

  constructor(limit: number) {
    super();
    this.#limit = limit;
  }

  override set(key: string, value: Value): this {
    this.delete(key);
    if (this.size === this.#limit) this.delete([...this.keys()][0]);
    return super.set(key, value);
  }
}
