// @ts-expect-error: stopword declares no types.
import * as lists from "stopword/dist/stopword.esm.mjs";

/** The library names its lists by three-letter codes, which `Intl` shortens. */
export function stopWordsOf(language: string): readonly string[] {
  const isOwn = (code: string): boolean => code.length === 3 && new Intl.Locale(code).language === language;
  return Object.entries<string[]>(lists).find(([code]) => isOwn(code))?.[1] ?? [];
}
