import type { Conflict, Evidence, PrintedSentence, Sentence } from "@mas/tree";
import { type Analysis, passageOf } from "./analysis.js";
import { conflictsOf } from "./figures/conflicts.js";
import { Statement, statementOf } from "./reading/statement.js";
import { daysBetween } from "./reading/time.js";
import { areOpposites } from "./statements/opposites.js";
import { predicateOf } from "./statements/predicate.js";
import { supportOf } from "./statements/support.js";
import type { Retraction } from "./statements/withdrawals.js";

/** More passages than this are counted, but not listed. */
const MAX_LISTED = 20;
/** Sentences that are compared with a printed one: so many for each source, and no fewer than the least. */
const CANDIDATES = { perSource: 2, least: 24 };

export function evidenceFor(
  analysis: Analysis,
  { source, kept, edits }: PrintedSentence,
  retractions: readonly Retraction[],
  parsed?: Sentence,
): Evidence {
  const { collection, historyOf, search } = analysis;
  const line = collection.articles
    .find(({ document }) => document.id === source.document)
    ?.lines.find(({ sentence }) => sentence.start <= source.start && source.start < sentence.end);
  const total = collection.sourceCount;
  if (!line) return { support: [], conflicts: [], sourceCount: { telling: Math.min(1, total), total } };
  const spans = [...kept, ...edits.flatMap(({ span, text }) => (text ? [span] : []))];
  const { tokens } = line.sentence;
  const isKept = (at: number): boolean =>
    spans.some(([start, end]) => tokens[at].start < end && tokens[at].end > start);
  const own = new Statement(line, isKept);
  const figures = own.amounts;
  const others = search(own, Math.max(CANDIDATES.least, CANDIDATES.perSource * total), Infinity)
    .filter((other) => other.article.source !== line.article.source)
    .map(statementOf);

  // Known documents are not among a summary's, so their claims cannot be cited.
  const withdrawn = retractions
    .filter((retraction) => retraction.line === line || retraction.context === line)
    .flatMap(({ claims }) => claims.filter((claim) => !collection.known.includes(claim)));
  const opposites = others
    .slice(0, MAX_LISTED)
    .filter((other) => !withdrawn.includes(other.line) && areOpposites(analysis, own, other));
  const disagreeing = new Set([
    ...retractions.flatMap(({ claims }) => claims),
    ...opposites.map((other) => other.line),
    ...figures.flatMap((figure) =>
      historyOf(figure).reports.flatMap(({ agrees, mention }) => (agrees ? [] : mention.line)),
    ),
  ]);
  const support = supportOf(
    analysis,
    own,
    others.filter((other) => !disagreeing.has(other.line)),
    parsed && predicateOf(parsed, isKept),
  );
  const conflicts = [
    ...withdrawn
      .slice(0, MAX_LISTED)
      .map((claim): Conflict => ({ ...passageOf(claim), superseded: true, withdrawn: true })),
    ...figures.flatMap((figure) => conflictsOf(analysis, figure, figures.length > 1).slice(0, MAX_LISTED)),
    ...opposites.map((other) => oppositeOf(own, other)),
  ];
  return {
    support: support.slice(0, MAX_LISTED).map(passageOf),
    conflicts: withOneStanding(conflicts),
    sourceCount: { telling: 1 + support.length, total },
  };
}

function oppositeOf(own: Statement, { line }: Statement): Conflict {
  const isEarlier = daysBetween(own.line.article, line.article) < 0;
  return isEarlier ? { ...passageOf(line), superseded: true } : passageOf(line);
}

/** Gives each passage one status, in this order of priority: withdrawn, superseded, or a rival report. */
function withOneStanding(conflicts: readonly Conflict[]): Conflict[] {
  return conflicts.flatMap((conflict): Conflict | [] => {
    const alike = conflicts.filter(
      ({ document, start }) => document === conflict.document && start === conflict.start,
    );
    if (alike[0] !== conflict && (alike[0].withdrawn || conflict.value === undefined)) return [];
    return alike.some(({ superseded }) => superseded) ? { ...conflict, superseded: true } : conflict;
  });
}
