import { isTimeWord, isWeekday, speechKind } from "@mas/text";
import { isWordlike, type Sentence, subtrees } from "@mas/tree";
import type { Candidate } from "./candidates.js";

/**
 * The day and place after a closing attribution: ", a jury recommended {on Tuesday in the county court}." Its shape
 * is plain even where the parser has hung the attribution on the wrong phrase.
 */
export function closingSetting(sentence: Sentence): Candidate | undefined {
  const { tokens, tree } = sentence;
  const end = tokens.findLastIndex(({ text }) => isWordlike(text)) + 1;
  const comma = tokens.findLastIndex(({ text }) => text === ",");
  const verbs = tokens.flatMap(({ tag }, at) => (at > comma && tag.startsWith("VB") ? [at] : []));
  const [verb] = verbs;
  if (comma < 0 || verbs.length !== 1 || verb === comma + 1 || !speechKind(tokens[verb].lemma))
    return undefined;
  const parent = subtrees(tree).find(
    (node) => node.label === "VP" && node.start === verb && node.end === end,
  );
  const dropped = parent?.children.slice(1) ?? [];
  const isSetting = dropped.every(
    ({ label, start }) => label === "PP" && /^(?:in|on|at)$/.test(tokens[start].lemma),
  );
  // Without "in 1989" or "last year", an old statement would read as today's.
  const setsTime = tokens
    .slice(verb + 1, end)
    .some(({ text, tag }) => tag === "CD" || (isTimeWord(text) && !isWeekday(text)));
  if (!parent || dropped.length === 0 || !isSetting || setsTime) return undefined;
  return { kind: "setting", sentence, parent, dropped, head: verb + 1, start: verb + 1, end };
}
