// Pairs whose marks are known from how they were made.
import { cross } from "d3-array";
import { isStopWord } from "../../packages/base/text/src/index.js";
import { type Sentence, subtrees, type Tree } from "../../packages/base/tree/src/index.js";
import { alterationsOf, type Stock } from "./alterations.js";
import { framed } from "./frames.js";
import { linesOf, type Pair, pick, type Tokens, tokensOf } from "./pairs.js";

export const AGREES = { implies: 1, contradicts: 0, tells: 1 };
const OF_FRAMES: Readonly<Record<string, Pair["marks"]>> = {
  withdraws: { implies: 0, contradicts: 0.9, tells: 0, withdraws: 1 },
  denies: { implies: 0, contradicts: 0.85, tells: 0 },
  doubts: { implies: 0, contradicts: 0.05, tells: 0.03 },
  affirms: AGREES,
};

function asClause(tokens: Tokens | undefined): Tokens | undefined {
  return tokens
    ?.map((text, at) => (at === 0 && isStopWord(text) ? text.toLowerCase() : text))
    .filter((text) => text !== ".");
}

/** A pair that agrees, with one side altered. `parsed` is that side, and `marks` are the pair's own. */
export function alteredPair(
  { premise, hypothesis, marks }: Pair,
  parsed: Sentence,
  isPremise: boolean,
  stock: Stock,
): Pair[] {
  const ways = alterationsOf(parsed, isPremise ? hypothesis : premise, stock);
  const { negated, opposed, swapped, reworded } = ways;
  // These four are twice as likely as the rest.
  const possible = [...Object.values(ways), negated, opposed, swapped, reworded].flatMap(
    (way) => way() ?? [],
  );
  const altered = pick(possible, stock.random);
  if (!altered) return [];
  const isSure = (marks.implies ?? 0) > 0.5;
  const changed =
    altered.marks.implies === undefined
      ? marks
      : { ...altered.marks, ...(isSure || altered.marks.tells === 0 ? {} : { contradicts: undefined }) };
  return [
    isPremise
      ? { premise: altered.tokens, hypothesis, marks: changed }
      : { premise, hypothesis: altered.tokens, marks: changed },
  ];
}

/** A statement is withdrawn, denied, doubted or affirmed. `hypothesis` tells it, and `apart` is of its story but does not. */
export function framedPairs(
  statement: Sentence,
  hypothesis: Tokens,
  apart: Tokens,
  unrelated: Tokens,
  stock: Stock,
): Pair[] {
  const { random } = stock;
  const texts = statement.tokens.map(({ text }) => text);
  const ways = alterationsOf(statement, hypothesis, stock);
  const [negated, changed] = [
    ways.negated(),
    ways.recounted() ?? (random() < 0.5 ? ways.opposed() : ways.renamed()),
  ];
  const isTopic = ({ label, start, end }: Tree): boolean =>
    label === "NP" && end - start > 1 && end - start < 8;
  const topic = pick(subtrees(statement.tree).filter(isTopic), random);
  const slots = {
    NAME: [pick(stock.byTag.get("NNP") ?? [], random).text],
    S: asClause(texts),
    NOT: asClause(negated?.tokens),
    CHANGED: asClause(changed?.tokens),
    OLD: changed?.swap?.slice(0, 1),
    TOPIC: asClause(topic && texts.slice(topic.start, topic.end)),
    X: asClause(random() < 0.5 ? apart : unrelated),
  };
  const kind = pick(
    ["withdraws", "withdraws", "withdraws", "denies", "doubts", "affirms", "affirms"],
    random,
  );
  const premise = framed(kind, slots, random);
  if (!premise) return [];
  const pairs: Pair[] = [{ premise, hypothesis, marks: OF_FRAMES[kind] }];
  if (kind !== "withdraws") return pairs;
  const holds = (tokens?: Tokens): boolean =>
    tokens !== undefined && premise.join(" ").includes(tokens.join(" "));
  const instead = holds(slots.NOT) ? negated : holds(slots.CHANGED) ? changed : undefined;
  const again = framed(kind, slots, random);
  const spared: Pair[] = [
    ...(holds(slots.X) ? [] : [{ premise, hypothesis: apart, marks: { implies: 0 } }]),
    ...(instead ? [{ premise, hypothesis: instead.tokens, marks: AGREES }] : []),
    ...(again && random() < 0.3
      ? [{ premise, hypothesis: again, marks: { contradicts: 0, tells: 0.9 } }]
      : []),
    // The claim does not bear out its own withdrawal.
    ...(random() < 0.3
      ? [{ premise: hypothesis, hypothesis: premise, marks: { implies: 0, tells: 0 } }]
      : []),
  ];
  return [...pairs, ...spared];
}

/** Every two statements of each story in written.txt that their signs say something of. */
export function writtenPairs(): Pair[] {
  const opposed = { implies: 0, contradicts: 1, tells: 0 };
  const apart = { implies: 0, tells: 0.05 };
  const bySigns: Readonly<Record<string, Pair["marks"]>> = {
    "==": { ...AGREES, implies: 0.9 },
    "=!": opposed,
    "!=": opposed,
    "w=": OF_FRAMES.withdraws,
    "=w": apart,
    "w!": { contradicts: 0 },
    "w~": apart,
    "~=": { ...apart, contradicts: 0.1 },
    "=~": { implies: 0.05, contradicts: 0.1 },
  };
  return linesOf("written.txt").flatMap((line) => {
    const parts = line.split(" | ").map((part) => ({ sign: part[0], tokens: tokensOf(part.slice(2)) }));
    return cross(parts, parts).flatMap(([first, second]) => {
      const marks = bySigns[first.sign + second.sign];
      return marks ? { premise: first.tokens, hypothesis: second.tokens, marks } : [];
    });
  });
}
