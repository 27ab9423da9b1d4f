/** Texts are compared by their runs of this many words. */
export const RUN = 3;

/** Each run, by the word at which it starts. A shorter text is one run. */
export function runsOf(words: readonly string[]): string[] {
  const length = Math.max(1, words.length - RUN + 1);
  return Array.from({ length }, (_, at) => words.slice(at, at + RUN).join(" "));
}
