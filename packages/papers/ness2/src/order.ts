import type { Document, RawSentence } from "@mas/tree";

/**
 * §2.5: by date, then by position in the article. Undated documents come last, each whole and in the
 * order given.
 */
export function chronologically(documents: readonly Document[]): (a: RawSentence, b: RawSentence) => number {
  const dates = [...new Set(documents.flatMap(({ date }) => date || []))].sort();
  const turnOf = new Map(
    documents.map(({ id, date }, at) => [id, date ? dates.indexOf(date) : dates.length + at]),
  );
  const turn = ({ document }: RawSentence): number => turnOf.get(document) ?? 0;
  return (a, b) => turn(a) - turn(b) || a.index - b.index || a.id - b.id;
}
