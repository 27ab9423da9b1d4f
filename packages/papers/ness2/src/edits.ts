import { quotedTokens, resolveDates } from "@mas/text";
import type { Sentence, Token, TokenEdit } from "@mas/tree";

const PLAIN_QUOTES: ReadonlyMap<string, string> = new Map([
  ["``", '"'],
  ["''", '"'],
  ["`", "'"],
]);

/** §2.1: the changes made to a sentence before its words are counted. */
export function editsOf(sentence: Sentence, date: string | undefined): TokenEdit[] {
  return [...plainQuotes(sentence), ...middleInitials(sentence), ...resolveDates(sentence, date)];
}

function plainQuotes({ tokens }: Sentence): TokenEdit[] {
  return tokens.flatMap((token, start) => {
    const text = PLAIN_QUOTES.get(token.text);
    return text ? [{ start, end: start + 1, text, reason: "quotation" }] : [];
  });
}

/** "Ines M. Okafor" loses its initial. "J. R. Tallis" keeps both, and a speaker's words stay as they are. */
function middleInitials(sentence: Sentence): TokenEdit[] {
  const { tokens } = sentence;
  const isName = (token: Token | undefined): boolean =>
    token?.tag === "NNP" && /^\p{Lu}\p{L}*\p{Ll}(?:-\p{L}+)?$|^O['’]\p{L}+$/u.test(token.text);
  return tokens.flatMap(({ text }, at) =>
    /^\p{Lu}\.$/u.test(text) &&
    isName(tokens[at - 1]) &&
    isName(tokens[at + 1]) &&
    !quotedTokens(sentence)[at]
      ? [{ start: at, end: at + 1, text: "", reason: "initial" }]
      : [],
  );
}
