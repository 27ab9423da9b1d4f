import type { Document } from "@mas/tree";

/** Gives a repeated id a number: a, a (2), a (3). */
export function withUniqueIds(documents: readonly Document[]): Document[] {
  const taken = new Set(documents.map(({ id }) => id));
  const lastNumber = new Map<string, number>();
  return documents.map((document) => {
    let number = lastNumber.get(document.id) ?? 0;
    do number++;
    while (number > 1 && taken.has(`${document.id} (${number})`));
    lastNumber.set(document.id, number);
    return number === 1 ? document : { ...document, id: `${document.id} (${number})` };
  });
}
