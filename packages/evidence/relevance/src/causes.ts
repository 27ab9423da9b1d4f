// The answer to "why" is a clause and not a kind of word, so it is known by the words that introduce it.
import type { Question } from "./question.js";

const CAUSE_NOUN = /\b(?:reasons?|motives?|causes? (?:of|was|is|behind)|(?:the|a) causes?|what cause[ds])\b/i;
const CAUSAL_LINK =
  /\b(?:because|caused|blamed?|(?:due|owing) to|result of|(?:prompted|sparked|triggered) by)\b/i;

/** Whether the text speaks of a cause as such, if only to say that it is unknown. */
export const namesCause = (text: string): boolean => CAUSE_NOUN.test(text);

/** Whether the text puts one thing down to another. */
export const linksCause = (text: string): boolean => CAUSAL_LINK.test(text);

export const asksForCause = ({ words }: Question): boolean =>
  words.includes("why") || namesCause(words.join(" "));
