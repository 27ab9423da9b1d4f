import { entriesByKind } from "./list.js";

/** What a pronoun stands for. "I" and "we" are the `speaker`, and "you" is the `listener`. */
export type PronounKind = "person" | "plural" | "thing" | "speaker" | "listener";

const FORMS: Readonly<Record<PronounKind, string>> = {
  person: "he, him, his, himself, she, her, hers, herself",
  plural: "they, them, their, theirs, themselves",
  thing: "it, its, itself",
  speaker: "i, me, my, myself, we, us, our, ours, ourselves",
  listener: "you, your, yours, yourself, yourselves",
};

const KINDS: ReadonlyMap<string, PronounKind> = new Map(entriesByKind(FORMS));

/** The kind of a personal pronoun. "US" and "IT" are none, and nor is "mine", which in news is a pit. */
export function pronounKind(word: string): PronounKind | undefined {
  return word === "US" || word === "IT" ? undefined : KINDS.get(word.toLowerCase());
}

export function isPossessivePronoun(word: string): boolean {
  return /^(?:my|your|his|her|its|our|their)$/i.test(word);
}
