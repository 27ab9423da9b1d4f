import { type Annotator, annotationOf, remembered } from "@mas/experts";
import { vocabulary } from "@mas/facts";
import { isTitle, quotedTokens, stem } from "@mas/text";
import type { Sentence } from "@mas/tree";
import manifest from "../package.json" with { type: "json" };
import { documentOf, namesIn, type Person, peopleIn } from "./people.js";

/** A place where a sentence names a person: the tokens from `start` up to `end`, without any title. */
export interface Mention {
  readonly person: Person;
  readonly start: number;
  readonly end: number;
  readonly isFull: boolean;
  /** The position of a word that gives the person's role here. */
  readonly role?: number;
  /** The story is about this person, so the summary is likely to introduce them anyway. */
  readonly isCentral: boolean;
}

/** The share of the sources that name a central person in their opening. */
const CENTRAL_SHARE = 0.4;
const COURTESY = /^(?:Mr|Ms|Mrs)\.?$/;

/** The people that each considered sentence names, by its id. */
export const mentions: Annotator<ReadonlyMap<number, readonly Mention[]>, null> = {
  name: "mentions",
  version: manifest.version,
  description: "Finds the people in each sentence, with their full names and roles.",
  model: null,
  needs: [vocabulary],
  afterParsing: true,
  annotate(reading, _, parsed) {
    const { usageOf } = annotationOf(reading, vocabulary);
    const isCentral = ({ surname }: Person): boolean => usageOf(stem(surname)).early >= CENTRAL_SHARE;
    const peopleAround = remembered(
      (sentence: Sentence) => peopleIn(documentOf(sentence, reading.sentences)),
      ({ document }) => document,
    );
    return new Map(parsed.map((each) => [each.id, mentionsIn(each, peopleAround(each), isCentral)]));
  },
};

function mentionsIn(
  sentence: Sentence,
  people: ReadonlyMap<string, Person>,
  isCentral: (person: Person) => boolean,
): Mention[] {
  const { tokens } = sentence;
  const quoted = quotedTokens(sentence);
  return namesIn(sentence).flatMap(({ start, end }): Mention[] => {
    const person = people.get(tokens[end - 1].text) ?? people.get(tokens[start].text);
    const before = tokens[start - 1]?.text ?? "";
    // "The Lund plan" and "Friends of Lund" are other things, and "Mrs. Lund" may be another person.
    const isOther =
      /^(?:the|an?|Mrs\.?)$/i.test(before) ||
      (/^(?:of|for|on)$/.test(before) && tokens[start - 2]?.tag.startsWith("NNP"));
    if (!person || quoted[start] || (isOther && end - start === 1)) return [];
    const role = roleAt(sentence, start, end);
    return [{ person, start, end, isFull: end - start > 1, role, isCentral: isCentral(person) }];
  });
}

function roleAt({ tokens }: Sentence, start: number, end: number): number | undefined {
  const [before, after, next] = [tokens[start - 1], tokens[end], tokens[end + 1]];
  if (before && !COURTESY.test(before.text) && (isTitle(before.text) || before.tag === "NN"))
    return start - 1;
  if (end - start === 1) return undefined;
  if (after?.lemma === "of") return end + 1;
  // After the age in "Ada Lund, 41, the mayor".
  const description = next?.tag === "CD" ? end + 3 : end + 1;
  if (tokens[description - 1]?.text === "," && /^(?:DT|NN|JJ|WP|PRP\$)/.test(tokens[description]?.tag ?? ""))
    return description;
  // "The mayor, Ada Lund, said".
  const isSetOff = before?.text === "," && /^[,.]$/.test(after?.text ?? "");
  return isSetOff && /^NNS?$/.test(tokens[start - 2]?.tag ?? "") ? start - 2 : undefined;
}
