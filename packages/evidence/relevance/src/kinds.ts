// What kind of word answers a question. A logistic model pairs each cue of the question, such as "how many" or
// "cost", with each trait of a word, such as its shape or the word before it.
import { type LinearModel, linearScore, logistic, remembered, sumOf } from "@mas/experts";
import { termKey } from "@mas/facts";
import { isMonth, isTimeWord, isTitle } from "@mas/text";
import type { RawSentence } from "@mas/tree";

export function shapeOf({ tokens }: RawSentence, at: number): string {
  const text = tokens[at]?.text;
  if (text === undefined) return "edge";
  if (/^[12]\d{3}$/.test(text)) return "year";
  if (/\d/.test(termKey(text.toLowerCase())))
    return /\p{Sc}/u.test(tokens[at - 1]?.text + text) ? "sum" : "number";
  if (isMonth(text)) return "month";
  if (isTimeWord(text)) return "time";
  if (isTitle(text)) return "title";
  return at > 0 && /^\p{Lu}/u.test(text) ? "name" : "word";
}

const knownTraits = new WeakMap<RawSentence["tokens"], string[][]>();

/** For each token. */
export function traitsOf(sentence: RawSentence): string[][] {
  const known = knownTraits.get(sentence.tokens);
  if (known) return known;
  const shapes = sentence.tokens.map((_, at) => shapeOf(sentence, at));
  const keys = sentence.tokens.map(({ text }) => termKey(text.toLowerCase().split("-").at(-1) as string));
  const seen = (at: number): string => (shapes[at] === "word" ? keys[at] : (shapes[at] ?? "edge"));
  const traits = shapes.map((shape, at) => [
    shape,
    `=${keys[at]}`,
    `${seen(at - 1)} ${shape}`,
    `${shape} ${seen(at + 1)}`,
    `${shape} _ ${seen(at + 2)}`,
    `${seen(at - 2)} _ ${shape}`,
  ]);
  knownTraits.set(sentence.tokens, traits);
  return traits;
}

export function pairsOf(cues: readonly string[], traits: readonly string[]): string[] {
  return cues.flatMap((cue) => traits.map((trait) => `${cue}|${trait}`));
}

/** Gives the chance that a word with these traits is the answer, if its sentence answers. */
export function fitFor(model: LinearModel, cues: readonly string[]): (traits: readonly string[]) => number {
  const scoreOf = remembered((trait: string) => linearScore(model, pairsOf(cues, [trait])) - model.bias);
  return (traits) => logistic(model.bias + sumOf(traits, scoreOf));
}
