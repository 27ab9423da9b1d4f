import { MasError } from "@mas/tree";

/** Part or all of a tool's result, for a reader and for a program. */
export interface Page {
  readonly text: string;
  readonly data: object;
}

/** A result as a row of items, any run of which makes a page. */
export interface Paged {
  /** What the items are, such as "Stories". */
  readonly items: string;
  readonly count: number;
  page(from: number, to: number): Page;
  /** A fuller form of the result, for when it fits one reply. */
  whole?(): Page;
}

/**
 * A reply is to stay under 20,000 tokens. Prose has about 4 bytes a token, and JSON full of ids and offsets about 3.
 * This counts both forms of a page, and leaves room for the warnings.
 */
const MAX_BYTES = 45_000;

function fits(page: Page): boolean {
  return Buffer.byteLength(JSON.stringify(page)) <= MAX_BYTES;
}

/** The longest page that starts at the item `from`, and the item after its last. */
export function pageAt(result: Paged, from: number): Page & { readonly to: number } {
  const whole = from === 0 ? result.whole?.() : undefined;
  if (whole && fits(whole)) return { ...whole, to: result.count };
  let [fitting, tooMany] = [Math.min(from + 1, result.count), result.count + 1];
  while (tooMany - fitting > 1) {
    const to = (fitting + tooMany) >> 1;
    if (fits(result.page(from, to))) fitting = to;
    else tooMany = to;
  }
  const page = result.page(from, fitting);
  if (fits(page)) return { ...page, to: fitting };
  const remedy = "Ask for fewer words, or for markdown, which is shorter than json.";
  throw new MasError("usage", `${result.items}: number ${from + 1} alone is too long for a reply. ${remedy}`);
}

/** A text, paged by its lines. */
export function pagedLines(lines: readonly string[], dataOf: (lines: string[]) => object): Paged {
  return {
    items: "Lines",
    count: lines.length,
    page: (from, to) => ({ text: lines.slice(from, to).join("\n"), data: dataOf(lines.slice(from, to)) }),
  };
}
