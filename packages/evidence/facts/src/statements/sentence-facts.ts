import { remembered } from "@mas/experts";
import { sum } from "d3-array";
import { type Analysis, NEIGHBOURS, stretchOf } from "../analysis.js";
import { figureOf } from "../figures/quantities.js";
import type { Line } from "../reading/collection.js";
import { type Statement, statementOf } from "../reading/statement.js";
import { isOpen, type Wording } from "../reading/wording.js";
import { chanceOf } from "../scoring.js";
import type { Figure, KnownFacts, Repeat, SentenceFacts } from "../table.js";
import { overturnerOf } from "./opposites.js";
import { type ClaimMatch, matchClaims, sameFactChance } from "./same-fact.js";
import { indexLines } from "./search.js";
import { SUPERSEDED_FEATURES, standingOf } from "./superseded.js";

/** The chance of being superseded, for a sentence that another withdraws or overturns. */
const TAKEN_BACK = 0.9;
/** The share of a sentence's chance of being superseded that stays on its other clauses, once one is to blame. */
const BYSTANDER_SHARE = 0.25;
/** How many of the sentences most like one are judged as its repeats. */
const MAX_REPEATS = 40;

interface Match {
  readonly other: Wording;
  readonly chance: number;
}

export function sentenceFacts(
  analysis: Analysis,
  line: Line,
  known: KnownFacts,
  withdrawal: Line | undefined,
): SentenceFacts {
  const { model, search } = analysis;
  const own = statementOf(line);
  const neighbours = search(own, NEIGHBOURS).map(statementOf);
  const figures = line.amounts.map((mention) => figureOf(analysis, mention));
  const takenBackBy = (withdrawal ?? overturnerOf(analysis, own, neighbours)?.line)?.sentence.id;
  const superseded =
    takenBackBy !== undefined
      ? own.clauses.map(() => TAKEN_BACK)
      : supersededChances(analysis, own, neighbours, figures);
  // These two are slow to compute and not every caller reads them, so they are computed on first use.
  const same = remembered<void, Match[]>(() =>
    neighbours
      .map((other) => ({ other, chance: sameFactChance(model, own, other) }))
      .sort((a, b) => b.chance - a.chance),
  );
  const matches = remembered<void, ClaimMatch[]>(() =>
    neighbours.flatMap((other) => matchClaims(model, own, other)),
  );
  return {
    clauses: own.clauses.map((clause, at) => ({
      ...stretchOf(clause),
      isAttribution: clause.isAttribution,
      get sources() {
        const ofClause = matches().filter((match) => match.own === clause);
        return expectedSources(line, ofClause);
      },
      superseded: superseded[at],
      known: known.clauses.find(({ start }) => start === clause.start)?.known ?? 0,
    })),
    figures,
    get same() {
      return same().map(({ other, chance }) => ({ sentence: other.line.sentence.id, chance }));
    },
    get sources() {
      return expectedSources(line, same());
    },
    superseded: Math.max(...superseded),
    takenBackBy,
    known: known.known,
  };
}

export function repeatsAmong({ collection, model }: Analysis, lines: readonly Line[]): Repeat[] {
  const search = indexLines(collection, lines);
  return lines.flatMap((line) => {
    const own = statementOf(line);
    const others = search(own, MAX_REPEATS)
      .filter(({ sentence }) => sentence.id < line.sentence.id)
      .map(statementOf);
    return others.map(
      (other): Repeat => ({
        sentences: [other.line.sentence.id, line.sentence.id],
        chance: sameFactChance(model, own, other),
        clauses: matchClaims(model, own, other).map((match) => ({
          pair: [stretchOf(match.other), stretchOf(match.own)],
          chance: match.chance,
        })),
      }),
    );
  });
}

/** Each other source counts for the chance of its best match. */
function expectedSources(own: Line, matches: readonly Match[]): number {
  const best = new Map([[own.article.source, 1]]);
  for (const { other, chance } of matches) {
    const { source } = other.line.article;
    best.set(source, Math.max(chance, best.get(source) ?? 0));
  }
  return sum(best.values());
}

/** The model judges the sentence. Its chance is laid on the clauses with a stale figure, a forecast, a guess or a "still". */
function supersededChances(
  { model }: Analysis,
  own: Statement,
  neighbours: readonly Statement[],
  figures: readonly Figure[],
): number[] {
  const stale = own.clauses.map(({ start, end }) =>
    Math.max(0, ...figures.map((figure) => (figure.start >= start && figure.start < end ? figure.stale : 0))),
  );
  const standing = standingOf(own, neighbours, Math.max(...stale));
  const chance = standing ? chanceOf(model.superseded, SUPERSEDED_FEATURES, [standing]) : 0;
  const isSuspect = own.clauses.map(
    (clause, at) => stale[at] > 0 || isOpen(clause) || clause.cues.includes("status"),
  );
  return own.clauses.map((_, at) => {
    const isBystander = isSuspect.includes(true) && !isSuspect[at];
    return Math.max(stale[at], isBystander ? BYSTANDER_SHARE * chance : chance);
  });
}
