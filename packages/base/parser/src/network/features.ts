import { plainForm } from "../text/forms.js";

/** How many of a token's features, from the first, name the word itself. */
export const WORD_FEATURES = 2;

/** FNV-1a, started from the kind of feature. */
function hash(kind: number, text: string): number {
  let bits = Math.imul(0x811c9dc5 ^ kind, 0x01000193);
  for (let at = 0; at < text.length; at++) bits = Math.imul(bits ^ text.charCodeAt(at), 0x01000193);
  return bits >>> 0;
}

function folded(form: string): string {
  return form.toLowerCase().replace(/\d/g, "0");
}

/** The feature that a pretrained vector for this word belongs to. */
export function wordFeature(word: string): number {
  return hash(0, folded(word));
}

/** A token's input to the network is the sum of the vectors of these. */
export function featuresOf(token: string): number[] {
  const form = plainForm(token);
  // Quotation marks share a word, and differ in shape.
  const word = form === "``" || form === "''" ? '"' : folded(form);
  const shape = form
    .replace(/\p{Lu}/gu, "X")
    .replace(/[\p{Ll}\p{Lo}\p{M}]+/gu, "x")
    .replace(/\d/g, "0")
    .replace(/XXX+/g, "XX");
  const features = [
    hash(0, word),
    hash(1, shape.includes("X") ? form : ""),
    hash(2, shape.slice(0, 6)),
    hash(3, word.slice(-1)),
    hash(4, word.slice(-2)),
    hash(5, word.slice(-3)),
    hash(6, word.slice(0, 3)),
  ];
  const hyphen = word.lastIndexOf("-");
  if (hyphen > 0) features.push(hash(7, ""), hash(0, word.slice(hyphen + 1)));
  return features;
}

/** The position of a feature among sorted keys, or -1. */
export function findFeature(keys: Uint32Array, feature: number): number {
  let low = 0;
  let high = keys.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keys[middle] < feature) low = middle + 1;
    else high = middle;
  }
  return keys[low] === feature ? low : -1;
}
