import { endsSentence, hasAtMostWords, isListItem } from "../clean/shape.js";

/** In lines that are not blank. */
const LONGEST_SIGNATURE = 15;
/** RFC 3676's mark of a signature, and a telephone's. */
const MARK = /^(?:--|Sent from my .{1,30})$/;
const RULE = /^[-_=*~]{8}/;
const CONTACT = /\w@\w|https?:|www\.|\d{3}[-. ]\d{4}\b|\bconfidential\b/i;
const SMALL_WORDS = /(?: \p{Ll}+,?){3}/u;

export function isGreeting(paragraph: string): boolean {
  return /^(?:(?:hi|hello|hey|dear)\b[^.?]*|[^.?!]+,)$/i.test(paragraph) && hasAtMostWords(paragraph, 5);
}

/** An e-mail's lines, down to its closing, its signature or a list's footer. */
export function withoutSignature(lines: readonly string[], writer = ""): readonly string[] {
  const tail = lines
    .map((line, at) => ({ at, text: line.trim() }))
    .filter(({ text }) => text !== "")
    .slice(1)
    .slice(-LONGEST_SIGNATURE);
  const lastContact = tail.findLastIndex(({ text }) => CONTACT.test(text));
  const marked = tail.find(({ text }, index) => MARK.test(text) || (RULE.test(text) && index <= lastContact));
  const above = tail.filter(({ at }) => at < (marked?.at ?? Infinity));
  const isProse = (text: string): boolean =>
    SMALL_WORDS.test(text) || isListItem(text) || (endsSentence(text) && / \p{Ll}/u.test(text));
  const names = new Set(writer.toLowerCase().match(/\p{L}{2,}/gu));
  // "Cheers," or the writer's name, with no prose under it.
  const closing = above.slice(above.findLastIndex(({ text }) => isProse(text)) + 1).find(({ at, text }) => {
    const [first = ""] = text.toLowerCase().match(/\p{L}+/gu) ?? [];
    const isApart = lines[at - 1].trim() === "" || endsSentence(lines[at - 1]);
    return (
      isApart &&
      hasAtMostWords(text, 3) &&
      (names.has(first) || /^\p{Lu}[\p{L} ]+,/u.test(text) || /^(?:regards|cheers|thanks|best)$/.test(first))
    );
  });
  return lines.slice(0, (closing ?? marked)?.at);
}
