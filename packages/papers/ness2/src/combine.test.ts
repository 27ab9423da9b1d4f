import { seededRandom } from "@mas/tree";
import { expect, test } from "vitest";
import { bestCombination } from "./combine.js";

const VOCABULARY = [..."abcdefghijklmn"];

function randomCase(seed) {
  const random = seededRandom(seed);
  const some = (share) => VOCABULARY.filter(() => random() < share);
  const sentence = () => ({
    words: 1 + Math.floor(random() * 30),
    isFirst: random() < 0.3,
    lemmas: new Map(some(0.3).map((lemma) => [lemma, random() < 0.3])),
  });
  return {
    sentences: Array.from({ length: 1 + (seed % 10) }, sentence),
    budget: 30 + Math.floor(random() * 90),
    lists: {
      frequency: new Set(some(0.5)),
      topic: new Set(some(seed % 3 ? 0.3 : 0)),
      new: new Set(some(0.2)),
      lost: new Set(some(0.2)),
    },
  };
}

/** §2.2 and §2.4 as the paper words them, over every subset. */
function bruteForce({ sentences, budget, lists }) {
  const length = (subset) => subset.reduce((sum, { words }) => sum + words, 0);
  const valid = sentences
    .reduce((subsets, sentence) => subsets.flatMap((subset) => [[...subset, sentence], subset]), [[]])
    .filter((subset) => length(subset) <= budget)
    .filter((subset) =>
      sentences.every((other) => subset.includes(other) || length([...subset, other]) > budget),
    );
  const count = (list) => (subset) =>
    [...list].reduce((sum, lemma) => {
      if (subset.some(({ lemmas }) => lemmas.get(lemma))) return sum + 3;
      return subset.some(({ lemmas }) => lemmas.has(lemma)) ? sum + 1 : sum;
    }, 0);
  const criteria = [
    [45, count(lists.frequency)],
    [15, count(lists.topic)],
    [20, (subset) => subset.filter(({ isFirst }) => isFirst).length / subset.length],
    [2, count(lists.new)],
    [-2, count(lists.lost)],
  ].map(([weight, measure]) => [weight / (Math.max(...valid.map(measure)) || 1), measure]);
  const scores = valid.map((subset) =>
    criteria.reduce((sum, [weight, measure]) => sum + weight * measure(subset), 0),
  );
  const best = Math.max(...scores);
  return valid[scores.findIndex((score) => score > best - 1e-9)];
}

test("step 2 picks the combination that brute force picks, in 500 seeded cases", () => {
  for (let seed = 0; seed < 500; seed++) {
    const instance = randomCase(seed);
    const found = bestCombination(instance.sentences, instance.budget, instance.lists);
    expect(found, `seed ${seed}`).toEqual(bruteForce(instance));
  }
});

test("lemmas that earlier sentences cover earn nothing", () => {
  const sentence = (lemmas) => ({
    words: 10,
    isFirst: false,
    lemmas: new Map([...lemmas].map((l) => [l, false])),
  });
  const lists = { frequency: new Set("abcd"), topic: new Set(), new: new Set(), lost: new Set() };
  const [rich, fresh] = [sentence("abc"), sentence("d")];
  expect(bestCombination([rich, fresh], 10, lists)).toEqual([rich]);
  expect(bestCombination([rich, fresh], 10, lists, [sentence("abc")])).toEqual([fresh]);
});
