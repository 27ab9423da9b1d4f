import { cross, group } from "d3-array";
import { sentencesFromTokens } from "../../packages/base/parser/src/index.js";
import { type Sentence, seededRandom, shuffled } from "../../packages/base/tree/src/index.js";
import { Collection } from "../../packages/evidence/facts/src/reading/collection.js";
import { rememberingParser } from "../data/remembering-parser.js";
import { readOpposites } from "./lexicon.js";
import { inventedPair, rescopedPair } from "./made-figures.js";
import { AGREES, alteredPair, framedPairs, writtenPairs } from "./made-pairs.js";
import { type Pair, pick, type Tokens } from "./pairs.js";
import {
  editorLines,
  factPairs,
  falseAlarms,
  figurePairs,
  overlap,
  readingOf,
  type Stories,
  taughtPairs,
} from "./real-pairs.js";

const MAX_TOKENS = 50;
const MAX_DOCUMENTS = 12;
/** The longest statement that is put in a frame. */
const MAX_FRAMED = 22;

/** The pairs of statements that the network learns from. */
export async function gatherPairs(stories: Stories): Promise<Pair[]> {
  const random = seededRandom(1);
  const some = (pairs: readonly Pair[], count: number): Pair[] => sample(pairs, count, random);
  const lines = editorLines(stories).filter(
    ({ cut, others }) => cut.length > 3 && cut.length <= MAX_TOKENS && others.length > 0,
  );
  const [taught, ofFacts] = [taughtPairs(stories), factPairs(stories)];
  const retold = lines.flatMap(({ cut, alternatives }) =>
    alternatives.map((premise) => ({ premise, hypothesis: cut, marks: { tells: 0.85, contradicts: 0 } })),
  );
  const cuts = lines.map(({ cut, whole }) => ({
    premise: random() < 0.3 ? cut : whole,
    hypothesis: cut,
    marks: AGREES,
  }));
  const implied = taught.filter(({ marks }) => marks.tells === 1);

  const parser = rememberingParser();
  const parse = (sides: readonly Tokens[]): Promise<Sentence[]> => parser.parse(sentencesFromTokens(sides));
  const parsedCuts = await parse(lines.map(({ cut }) => cut));
  const allTokens = parsedCuts.flatMap(({ tokens }) => tokens);
  const byTag = group(allTokens, ({ tag }) => tag);
  const stock = { random, byTag, opposites: readOpposites() };
  const parseOf = new Map(lines.map(({ cut }, at) => [cut, parsedCuts[at]]));
  for (const [at, parsed] of (await parse(implied.map(({ hypothesis }) => hypothesis))).entries())
    parseOf.set(implied[at].hypothesis, parsed);
  const alter = (pair: Pair): Pair[] => {
    const parsed = parseOf.get(pair.hypothesis) as Sentence;
    if (random() < 0.6) return alteredPair(pair, parsed, false, stock);
    // The other way round, the pair agrees only as far as the words do.
    const marks = {
      contradicts: 0,
      tells: 0.85,
      implies: overlap(pair.hypothesis, pair.premise) === 1 ? 1 : undefined,
    };
    return alteredPair({ premise: pair.hypothesis, hypothesis: pair.premise, marks }, parsed, true, stock);
  };

  const short = lines.filter(
    ({ cut }) => cut.length <= MAX_FRAMED && !cut.some((text) => /^(?:said|says|["“”])$/.test(text)),
  );
  const framed = [...short, ...short, ...short].flatMap(({ cut, whole, alternatives, others }) => {
    const told = pick([cut, whole, ...alternatives.filter((tokens) => overlap(tokens, cut) > 0.45)], random);
    return framedPairs(
      parseOf.get(cut) as Sentence,
      told,
      pick(others.slice(-3), random),
      pick(short, random).cut,
      stock,
    );
  });
  const apart = lines.flatMap(({ cut, others, alternatives }) =>
    (alternatives.length < 3 ? others : []).map((premise) => ({
      premise,
      hypothesis: cut,
      marks: { implies: 0, contradicts: 0, tells: 0.08 },
    })),
  );

  const lengthened = lines
    .filter(({ cut, whole }) => overlap(cut, whole) < 0.9)
    .map(({ cut, whole }) => ({
      premise: cut,
      hypothesis: whole,
      marks: { implies: 0, contradicts: 0, tells: 0.85 },
    }));
  const [sameFact, otherFact] = [1, 0].map((tells) => ofFacts.filter(({ marks }) => marks.tells === tells));

  return [
    ...some(taught, Infinity),
    ...some(sameFact, 8000),
    ...some(otherFact, 12_000),
    ...some(retold, 8000),
    ...some(apart, 5000),
    ...some(cuts, 7000),
    ...some(lengthened, 3000),
    ...[...some(cuts, 13_000), ...some(implied, 5000), ...some(retold, 5000)].flatMap(alter),
    ...some(framed, 14_000),
    ...writtenPairs(),
    ...writtenPairs(),
  ];
}

/** Pairs for the question of whether two figures are one quantity, and real sentences that only look like withdrawals. */
export function gatherFigures(stories: Stories): Pair[] {
  const random = seededRandom(2);
  const alarms: Pair[] = [];
  const figures = [...stories.values()]
    .filter(({ length }) => length > 1)
    .flatMap((documents) => {
      const collection = new Collection(readingOf(documents.slice(0, MAX_DOCUMENTS)), {});
      alarms.push(...falseAlarms(collection));
      const pairs = figurePairs(collection);
      return cross([0, 1], [true, false]).flatMap(([mark, isToll]) => {
        const alike = pairs.filter((pair) => pair.marks.sameQuantity === mark && pair.isToll === isToll);
        return sample(alike, isToll ? 40 : 5, random);
      });
    });
  const same = figures.filter(({ marks }) => marks.sameQuantity === 1);
  return [
    ...sample(alarms, 3000, random),
    ...sample(figures, 9000, random),
    ...sample(same, 2500, random).map((pair) => rescopedPair(pair, pair.count, random)),
    // With one value, and no figure in focus, the question is whether they tell one fact.
    ...Array.from({ length: 2500 }, () => {
      const { premise, hypothesis, marks } = inventedPair(["12", "12"], random);
      const told = marks.sameQuantity ? { tells: 1, contradicts: 0 } : { implies: 0, tells: 0.15 };
      return { premise, hypothesis, marks: told };
    }),
    ...Array.from({ length: 10_000 }, () => inventedPair(["12", "40"], random)),
  ];
}

function sample<Kind extends Pair>(pairs: readonly Kind[], count: number, random: () => number): Kind[] {
  const isShort = ({ premise, hypothesis }: Pair): boolean =>
    [premise, hypothesis].every(({ length }) => length > 1 && length <= MAX_TOKENS);
  return shuffled(pairs.filter(isShort), random).slice(0, count);
}
