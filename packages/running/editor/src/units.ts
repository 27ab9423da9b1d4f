import { type Forest, isWordlike, type Sentence, type TokenEdit } from "@mas/tree";

/** What an editor keeps or deletes whole: one word of the source, or one of our edits of some words. */
export interface Unit {
  readonly start: number;
  readonly end: number;
  /** Its letters and digits, as `lettersOf` gives them. */
  readonly letters: string;
  readonly edit?: TokenEdit;
}

/** Letters and digits in lower case. Capitals and punctuation play no part in matching. */
export function lettersOf(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]/gu, "");
}

/** In the order of the sentence. Where there is an edit, both it and the source's own words are offered. */
export function unitsOf({ sentence, edits }: Pick<Forest, "sentence" | "edits">): Unit[] {
  const edited = edits
    .filter(({ reason, text }) => reason !== "punctuation" && isWordlike(text))
    .flatMap((edit) => wordingsOf(edit, sentence).map((text) => ({ ...edit, text })))
    .map((edit) => ({ start: edit.start, end: edit.end, letters: lettersOf(edit.text), edit }));
  const own = sentence.tokens.flatMap(({ text }, start) => {
    // Printing chooses the article that suits the next word.
    const spellings = /^an?$/i.test(text) ? ["a", "an"] : isWordlike(text) ? [lettersOf(text)] : [];
    return spellings.map((letters) => ({ start, end: start + 1, letters }));
  });
  return [...own, ...edited].filter(({ letters }) => letters !== "").sort((a, b) => a.start - b.start);
}

/** A date stands whole. A name may lose the role that we put before or after it, but no part of that role. */
function wordingsOf({ text, end, reason }: TokenEdit, { tokens }: Sentence): string[] {
  const surname = tokens[end - 1].text;
  if (reason !== "name" || !text.includes(surname)) return [text];
  const upToSurname = text.slice(0, text.indexOf(surname) + surname.length);
  return [...new Set([text, upToSurname, upToSurname.split(" ").slice(-2).join(" ")])];
}
