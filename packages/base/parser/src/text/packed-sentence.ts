import type { RawSentence, RawToken } from "@mas/tree";

/** The tokens of so many sentences stay unpacked after they were asked for. */
const RECENT_SENTENCES = 64;
let recent = new Map<PackedSentence, RawToken[]>();

/** A sentence that keeps only its tokens' offsets, in a seventh of the memory, and makes the tokens on demand. */
class PackedSentence implements RawSentence {
  readonly id: number;
  readonly document: string;
  readonly index: number;
  readonly paragraph: number;
  readonly start: number;
  readonly end: number;
  readonly text: string;
  declare readonly tokens: readonly RawToken[];
  /** Each token's start and end, for a whole document. This sentence's lie from `#from` up to `#to`. */
  readonly #offsets: Int32Array;
  readonly #from: number;
  readonly #to: number;

  /** An own property, so that a copy of the sentence has its tokens. */
  static readonly #TOKENS: PropertyDescriptor = {
    enumerable: true,
    get(this: PackedSentence): RawToken[] {
      return recent.get(this) ?? this.#unpack();
    },
  };

  constructor(sentence: RawSentence, offsets: Int32Array, from: number, to: number) {
    this.id = sentence.id;
    this.document = sentence.document;
    this.index = sentence.index;
    this.paragraph = sentence.paragraph;
    this.start = sentence.start;
    this.end = sentence.end;
    this.text = sentence.text;
    Object.defineProperty(this, "tokens", PackedSentence.#TOKENS);
    this.#offsets = offsets;
    this.#from = from;
    this.#to = to;
  }

  #unpack(): RawToken[] {
    const tokens: RawToken[] = [];
    for (let at = this.#from; at < this.#to; at += 2) {
      const start = this.#offsets[at];
      const end = this.#offsets[at + 1];
      tokens.push({ text: this.text.slice(start - this.start, end - this.start), start, end });
    }
    // Not `clear`: V8 chains a cleared map to its next contents, so they would all outlive the young generation.
    if (recent.size === RECENT_SENTENCES) recent = new Map();
    recent.set(this, tokens);
    return tokens;
  }
}

/** The same sentences, packed. */
export function packed(sentences: readonly RawSentence[]): RawSentence[] {
  const offsets = new Int32Array(sentences.reduce((sum, { tokens }) => sum + 2 * tokens.length, 0));
  let filled = 0;
  return sentences.map((sentence) => {
    const from = filled;
    for (const { start, end } of sentence.tokens) {
      offsets[filled++] = start;
      offsets[filled++] = end;
    }
    return new PackedSentence(sentence, offsets, from, filled);
  });
}
