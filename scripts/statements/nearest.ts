import { padded, Workspace } from "../../packages/base/network/src/index.js";
import { shippedModel } from "../../packages/evidence/relevance/src/shipped.js";
import { vectorOf } from "../../packages/evidence/relevance/src/vectors.js";

const NEIGHBOURS = 5;
const MIN_COSINE = 0.45;

/** Each word with the few that are nearest to it among the relevance model's vectors, and their cosine. */
export async function nearWords(words: readonly string[]): Promise<[string, string, number][]> {
  const { table } = (await shippedModel.load()).model;
  const known = words.flatMap((word) => {
    const vector = vectorOf(word, table);
    return vector ? [{ word, direction: vector.direction }] : [];
  });
  const space = new Workspace();
  const all = space.zeros(padded(known.length), padded(table.dimensions));
  for (const [row, { direction }] of known.entries()) space.floats(all).set(direction, row * all.columns);
  const packed = space.pack(all);
  return known.flatMap(({ word, direction }, own) =>
    space.scoped(() => {
      const [one, cosines] = [space.zeros(1, all.columns), space.zeros(1, all.rows)];
      space.floats(one).set(direction);
      space.multiply(space.pack(one), packed, cosines);
      const near: [string, string, number][] = [];
      space.floats(cosines).forEach((cosine, at) => {
        if (cosine >= MIN_COSINE && at !== own) near.push([word, known[at].word, Math.min(1, cosine)]);
      });
      return near.sort((a, b) => b[2] - a[2]).slice(0, NEIGHBOURS);
    }),
  );
}
