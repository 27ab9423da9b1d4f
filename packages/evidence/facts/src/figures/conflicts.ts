import { pronounKind } from "@mas/text";
import type { Conflict } from "@mas/tree";
import { type Analysis, passageOf, textOf } from "../analysis.js";
import type { Mention } from "../reading/collection.js";
import { type Statement, statementOf } from "../reading/statement.js";
import type { Change } from "../table.js";
import { candidatesFor, MAX_COMPARED, type Report } from "./history.js";
import { alikeIn, isMeasure, mentionsByKind } from "./kinds.js";
import { rivalChance } from "./rivals.js";
import { isOnlyCount } from "./running-count.js";
import { admits, mayBeOneValue } from "./values.js";

/** From this chance on, a conflict is shown to the reader. A lower one only keeps two values out of one summary. */
const SURE = 0.8;
/** Less is needed where the wording or the reader already follows one count: two running tolls, or a known figure. */
const FOLLOWED = 0.55;
/** Changes are sought among the figures of each article's first sentences. */
const OPENING_SENTENCES = 6;
const MAX_KNOWN_JUDGED = 4;
const MAX_SPEAKER_TOKENS = 8;
const STATES = /^(?:said|says?|told|according|report(?:s|ed)|announced|confirmed|estimated)$/;

/** The other values of a printed figure that are sure enough to show. Wire copies that give one value make one. */
export function conflictsOf(analysis: Analysis, own: Mention, isOneOfSeveral: boolean): Conflict[] {
  const rivals = analysis.historyOf(own).reports.filter((report) => isSure(own, report));
  const keyOf = ({ line, range }: Mention): string => `${line.article.source} ${range}`;
  return [...new Map(rivals.map((rival) => [keyOf(rival.mention), rival])).values()]
    .sort((a, b) => a.mention.line.sentence.id - b.mention.line.sentence.id)
    .map(({ mention, age }) => {
      const { line, start, end } = mention;
      const speaker = speakerOf(statementOf(line));
      return {
        ...passageOf(line),
        value: wordingOfValue(mention),
        valueSpan: [line.sentence.tokens[start].start, line.sentence.tokens[end - 1].end],
        counts: nameOfCount(mention),
        ...(isOneOfSeveral ? { against: wordingOfValue(own) } : {}),
        ...(speaker ? { speaker } : {}),
        ...(age === "older" ? { superseded: true } : {}),
      };
    });
}

/** For each figure of the known documents that the input has revised, the value that now stands. */
export function changesSince(analysis: Analysis): Change[] {
  const { known, articles } = analysis.collection;
  const openings = articles.flatMap(({ lines }) => lines.slice(0, OPENING_SENTENCES));
  const knownKinds = mentionsByKind(known);
  const changes = new Map<string, Change>();
  for (const [kind, mentions] of mentionsByKind(openings)) {
    const told = knownKinds.get(kind)?.slice(0, MAX_COMPARED) ?? [];
    for (const own of mentions.filter(({ isFormer }) => !isFormer)) {
      const candidates = candidatesFor(analysis, own, told);
      if (candidates.some(({ agrees }) => agrees)) continue;
      const [old] = candidates
        .slice(0, MAX_KNOWN_JUDGED)
        .map(({ mention }) => mention)
        .filter((other) => !mayBeOneValue(own, other) && rivalChance(analysis, other, own) >= FOLLOWED)
        .sort((a, b) => b.range[0] - a.range[0]);
      const key = `${kind} ${old?.range}`;
      if (!old || changes.has(key)) continue;
      const { stale, passed } = analysis.historyOf(own);
      const [before, after] = [old, own].map((each) => ({
        ...passageOf(each.line),
        value: wordingOfValue(each),
      }));
      if (stale === 0 && passed === 0) changes.set(key, { counts: nameOfCount(own), before, after });
    }
  }
  return [...changes.values()];
}

function isSure(own: Mention, { mention: rival, agrees, age, chance }: Report): boolean {
  const isRunningToll = age === "older" && own.outcome && own.isTotal && rival.isTotal;
  if (agrees || isMeasure(own) || chance < (isRunningToll ? FOLLOWED : SURE) || mayBeOneValue(own, rival))
    return false;
  // "More than 60" may be an earlier count than 79, but does not contradict it. Two bounds of one kind do differ.
  if (age !== "older" && own.bound !== rival.bound && (admits(own, rival) || admits(rival, own)))
    return false;
  if (own.unit === rival.unit) return true;
  // "12 workers" is an earlier toll if it was all that its article counted, and this one does not count workers apart.
  const countsApart = alikeIn(own.line.article, rival).length > 0;
  if (age === "older" && own.unit === "" && !countsApart && isOnlyCount(rival)) return true;
  // "23 tourists" may be some of "35 people", but not of 20.
  const [people, group] = own.unit === "" ? [own, rival] : [rival, own];
  return group.range[0] > people.range[1];
}

function wordingOfValue({ line, unit, bound, wordingStart, end, unitEnd }: Mention): string {
  const last = unit === "%" ? unitEnd : end;
  // "Surpassed 130" cannot stand without its subject.
  return bound === "more than" && /(?:ed|eds)$/.test(line.words[wordingStart].text)
    ? `more than ${textOf(line, wordingStart + 1, last)}`
    : textOf(line, wordingStart, last);
}

/** "dead", "homes destroyed" or "products". A sum or a share has its sign in its value, and no name. */
function nameOfCount({ unit, end, unitEnd, outcome, line }: Mention): string {
  const noun = unitEnd > end && /\p{L}/u.test(unit) ? textOf(line, unitEnd - 1, unitEnd) : "";
  return `${noun} ${outcome ?? ""}`.trim();
}

/** The subject of the sentence's one attribution, if it is short and plain. */
function speakerOf({ line, clauses }: Statement): string | undefined {
  const attributions = clauses.filter(({ isAttribution }) => isAttribution);
  if (attributions.length !== 1) return undefined;
  const { words } = line;
  let { start, end } = attributions[0];
  if (!words.slice(start, end).some(({ text }) => STATES.test(text))) return undefined;
  if (words[start].text === "according") start += 2;
  else if (words[start].isSpeech) start++;
  const stop = words.findIndex(
    ({ text, verb, isSpeech, isTime }, at) =>
      at >= start && (isSpeech || isTime || verb === "auxiliary" || !/[\p{L}\p{N}]/u.test(text)),
  );
  if (stop >= 0) end = Math.min(end, stop);
  while (end > start && words[end - 1].terms.length === 0) end--;
  while (start < end && /^(?:and|but)$/.test(words[start].text)) start++;
  if (end <= start || end - start > MAX_SPEAKER_TOKENS || pronounKind(words[start].text)) return undefined;
  const text = textOf(line, start, end);
  return start === 0 && words[0].terms.length === 0 ? text[0].toLowerCase() + text.slice(1) : text;
}
