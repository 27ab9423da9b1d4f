import { type Reading, remembered } from "@mas/experts";
import { termsIn, tokensIn } from "@mas/text";
import { isWordlike, type RawSentence, type RawToken } from "@mas/tree";

const STOP_WORD = "of";

/**
 * The reading with nothing left of its language: each term is a made-up word in lower case, and all stop words are
 * one. Ids and positions stay, and so do numbers and quotation marks. The made-up words start with `prefix`.
 */
export function masked<Own extends Reading>(reading: Own, language: string, prefix = "w"): Own {
  const termOf = termsIn(language);
  let count = 0;
  const madeUpFor = remembered((term: string) => {
    const word = `${prefix}${count++}`;
    return term ? word : STOP_WORD;
  });
  const maskOf = remembered((text: string) => {
    if (!isWordlike(text)) return /^\p{Sentence_Terminal}/u.test(text) ? "." : text.replace(/[「」]/, '"');
    return /^\p{N}/u.test(text) ? text : madeUpFor(termOf(text));
  });
  const maskToken = (token: RawToken): RawToken => ({ ...token, text: maskOf(token.text) });
  const maskSentence = (each: RawSentence): RawSentence => ({ ...each, tokens: each.tokens.map(maskToken) });
  const sentences = reading.sentences.map(maskSentence);
  const words = new Map(reading.documents.map(({ id }) => [id, [] as string[]]));
  for (const { document, tokens } of sentences)
    for (const { text } of tokens) words.get(document)?.push(text);
  const documents = reading.documents.map((document) => ({
    ...document,
    text: words.get(document.id)?.join(" "),
    title: tokensIn(document.title ?? "", language)
      .map((token) => maskToken(token).text)
      .join(" "),
  }));
  return { ...reading, documents, sentences, query: reading.query.map(maskSentence), annotations: undefined };
}
