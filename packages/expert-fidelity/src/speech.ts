import { type Analysis, anyOf, textOf } from "./analysis.js";

/** Verbs that pass on a statement without doubting or denying it. */
export const SAYING = anyOf(`say, tell, report, announce, add, state, confirm, note, explain, write`);

/** Any form of a word that credits a statement to someone. */
export const CREDITING = anyOf(`
  says?, said, saying, told, tells?, report(?:s|ed), according, announced, added, stated, confirmed, noted,
  wrote, claim(?:s|ed|ing)?, alleg\\w+, argu(?:es?|ed), believe[sd]?, thinks?, contend(?:s|ed)?,
  insist(?:s|ed)?, warn(?:s|ed)?, estimate[sd], predict(?:s|ed)?, suggest(?:s|ed)?, show(?:s|ed)?, testified,
  quot(?:ed|ing), citing, found, indicate[sd]?, conclude[sd]?, revealed, charge[sd]`);

const SOURCE_TAG =
  /^(?:(?:said|says|according to) .+|(?:(?!(?:and|but|who|which|that|as|when) )\S+ ){1,9}(?:said|says?|reported|announced)(?: (?:here|on|late|early|today|yesterday|\w+day|in a \w+))*)$/;

/** Whether all that is left from this token on is a tag such as ", police said on Monday". */
export function closesWithSource(sentence: Analysis, at: number): boolean {
  const { words } = sentence;
  return words[at] === "," && SOURCE_TAG.test(textOf(sentence, { start: at, end: words.length }));
}
