import { anyOf, type Cut, core, opensSentence, phrasesOf, textOf } from "../analysis.js";
import type { Kind } from "./licence.js";

const OPENER = anyOf(`
  but, and, yet, still, so, also, now, then, plus, instead, again, finally, thus, therefore, similarly, likewise,
  besides, further, separately, elsewhere, as a result, in the meantime, at the same time, on the other hand,
  (?:in|by) contrast, after all, in any case, in other developments, in a (?:related|separate) development`);
const ANYWHERE = anyOf(`
  however, meanwhile, moreover, furthermore, nevertheless, nonetheless, indeed, additionally, in addition,
  in fact, of course, for example, for instance`);

/** Words that tie a sentence to the one before it, which a summary may not have. */
export function connective({ sentence, parent, child }: Cut): Kind | undefined {
  const text = textOf(sentence, child);
  if (!/^(?:S|SINV|VP|NP)$/.test(parent.label)) return undefined;
  const { start, end } = core(sentence, child);
  const [before, after] = [sentence.words[start - 1], sentence.words[end]];
  if (opensSentence(sentence, child) && parent.label.startsWith("S")) {
    const isClosed = after === "," || (end - start === 1 && !/^(?:so|however|instead|further)$/.test(text));
    return isClosed && (OPENER.test(text) || ANYWHERE.test(text)) ? "connective" : undefined;
  }
  const isSetOff = before === "," && (after === "," || after === ".");
  const isFirstClause = !sentence.words.slice(0, start).some((word) => /^(?:;|and|but|while)$/.test(word));
  return isSetOff && isFirstClause && !text.startsWith("for") && ANYWHERE.test(text)
    ? "connective"
    : undefined;
}

/** The "that" of "said that", where a subject follows at once. */
export function complementizer({ sentence, parent, child }: Cut): Kind | undefined {
  const { words, tokens, parents } = sentence;
  if (parent.label !== "SBAR" || child.label !== "IN" || words[child.start] !== "that") return undefined;
  const [, clause] = phrasesOf(parent);
  const verb = tokens[child.start - 1];
  const isPlain =
    parents.get(parent)?.label === "VP" &&
    /^(?:say|believe|think)$/.test(verb?.lemma) &&
    clause?.children[0]?.label === "NP" &&
    !/\b(?:and|but) that\b/.test(textOf(sentence, { start: child.end, end: words.length }));
  return isPlain ? "complementizer" : undefined;
}
