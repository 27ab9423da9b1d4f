import { isStopWord, stem } from "@mas/text";

export function contentStems(text: string): string[] {
  return (text.match(/[\p{L}\p{N}]+/gu) ?? []).flatMap((word) => (isStopWord(word) ? [] : stem(word)));
}

/** Whether the text under this heading is about the publication, or about other people's work. */
export function isBackMatter(heading: string): boolean {
  return /references|bibliogr|acknowledg|licen[cs]|copyright|contribut(?:ing|ors)|authors?$|contents|contact|addresses|^agency$|appendi|related|prior work|see also|change ?log|sponsor|credits|bugs|status of/i.test(
    heading,
  );
}
