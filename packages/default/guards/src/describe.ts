import type { Description } from "@mas/experts";
import { isTimeWord, quotedTokens } from "@mas/text";
import { isWordlike, type Sentence } from "@mas/tree";
import { type Gap, lostGovernors, tagAt, wordAt } from "./gaps.js";
import { governorsOf, linksOf } from "./links.js";
import type { Finding } from "./losses.js";
import { type Operator, type OperatorUse, operatorsOf } from "./operators.js";

/** A word as a cue. A name or a number tells of one story, so only its kind counts. */
function formAt({ tokens }: Sentence, at: number): string {
  const token = tokens[at];
  if (!token) return "none";
  if (isTimeWord(token.text)) return "TIME";
  if (token.lemma === "an") return "a";
  return /^(?:NNP|CD)/.test(token.tag) ? token.tag.slice(0, 3) : token.lemma;
}

/** Its tag, with all nouns as one and all verbs as one. */
function classAt(sentence: Sentence, at: number): string {
  return tagAt(sentence, at).replace(/^(NNP|NN|VB|JJ|RB).*/, "$1") || "none";
}

/** A function word as itself, and any other by its class. */
function shapeAt(sentence: Sentence, at: number): string {
  const kind = classAt(sentence, at);
  return /^(?:NN|NNP|VB|JJ|CD)$/.test(kind) && formAt(sentence, at) !== "TIME" ? kind : formAt(sentence, at);
}

/** The phrase that this word heads, for the model of how often an editor keeps one. */
export function phraseCues(sentence: Sentence, word: number): string[] {
  const links = linksOf(sentence);
  const { governor, role, phrase, parent } = links[word];
  const [form, host, opener] = [
    formAt(sentence, word),
    formAt(sentence, governor),
    shapeAt(sentence, phrase.start),
  ];
  const isSetOff = !isWordlike(wordAt(sentence, phrase.start - 1));
  const object = links.findIndex((link) => link.governor === word && link.role === "object");
  const place = `${role} ${phrase.label} in ${parent.label}`;
  return [
    `${role} of length ${Math.floor(Math.log2(phrase.end - phrase.start))} ${phrase.end >= sentence.tokens.length - 1}`,
    `${place} ${isSetOff}`,
    `${role} ${form}`,
    `${place} ${opener} ${isSetOff}`,
    `${role} of ${host}`,
    `${opener} of ${host}`,
    `${opener} of ${classAt(sentence, governor)} ${links[governor].role}`,
    `${opener} after ${tagAt(sentence, phrase.start - 1)}`,
    `${role} before ${shapeAt(sentence, phrase.end)}`,
    ...(object >= 0 ? [`${opener} with ${formAt(sentence, object)}`] : []),
  ];
}

/** No phrase's log-odds of being kept lie further from zero than this. */
const NEED_RANGE = 9;
/** In tokens. Beyond these, the length of a sentence tells nothing more. */
const [SHORT_SENTENCE, LONG_SENTENCE] = [13, 24];
const OPERATORS = [
  "negation",
  "denial",
  "hedge",
  "condition",
  "limit",
  "rank",
  "contrast",
  "time",
  "speech",
  "claim",
] as const;
const KINDS = ["negation", "hedge", "attribution", "subject", "governor"] as const;

/** A gap, with what its measures share. */
interface Setting extends Gap {
  readonly operators: readonly (OperatorUse | undefined)[];
  readonly findings: readonly Finding[];
  readonly needs: readonly number[];
  /** The nearest kept word on each side, or -1. */
  readonly before: number;
  readonly after: number;
  /** The governors of its dropped phrases, and those with all that governs them. */
  readonly hosts: readonly number[];
  readonly above: readonly number[];
  /** The operators that apply to it. */
  readonly reaching: readonly Operator[];
  /** For each orphan, the governors that it loses. */
  readonly lifts: readonly (readonly number[])[];
}

const MEASURES: Record<string, (gap: Setting) => number | boolean> = {
  // In a short sentence, a phrase is more likely to be the point.
  length: ({ links }) => Math.min(LONG_SENTENCE, Math.max(SHORT_SENTENCE, links.length)),
  narrowsHost: (gap) => gap.hosts.some((host) => quantifiersOf(gap, host).length > 0),
  hostIsSubject: ({ hosts, links }) => hosts.some((host) => links[host].role === "subject"),
  isPast: (gap) => countTagged(gap, gap.above, /^VBD$/) > 0,
  lostLevels: ({ lifts }) => Math.max(0, ...lifts.map((lost) => lost.length)),
  lostVerbs: (gap) => Math.max(0, ...gap.lifts.map((lost) => countTagged(gap, lost, /^VB/))),
  liftsToRoot: ({ lifts, links }) => lifts.some((lost) => links[lost[lost.length - 1]]?.role === "root"),
  liftsPeer: ({ orphans, links }) => orphans.some((at) => /^(?:conjunct|apposition)$/.test(links[at].role)),
  losesArgument: ({ dropped, links }) =>
    dropped.some((at) => /^(?:subject|object|complement)$/.test(links[at].role)),
  words: ({ words }) => words.length,
  opens: ({ before }) => before < 0,
  closes: ({ after }) => after < 0,
  isSetOff: ({ sentence, start }) => !isWordlike(wordAt(sentence, start - 1)),
  isClosed: ({ sentence, end }) => !isWordlike(wordAt(sentence, end)),
  dropped: ({ dropped }) => dropped.length,
  orphans: ({ orphans }) => orphans.length,
  movedOrphans: ({ orphans, end, links, kept }) =>
    orphans.filter((at) => at >= end && governorsOf(links, at).some((word) => kept[word])).length,
  strandedBefore: ({ orphans, start }) => orphans.filter((at) => at < start).length,
  mostNeeded: ({ needs }) => Math.max(-NEED_RANGE, ...needs),
  leastNeeded: ({ needs }) => Math.min(NEED_RANGE, ...needs),
  clauseDepth: (gap) => countTagged(gap, gap.above, /^VB/) / Math.max(1, gap.hosts.length),
  numbers: (gap) => countTagged(gap, gap.words, /^CD$/),
  names: (gap) => countTagged(gap, gap.words, /^NNP/),
  verbs: (gap) => countTagged(gap, gap.words, /^(?:VB[DZP]|MD)$/),
  isQuoted: ({ sentence, start }) => quotedTokens(sentence)[start],
  nearNumber: (gap) => countTagged(gap, [gap.before - 1, gap.before, gap.after, gap.after + 1], /^CD$/) > 0,
  wordsAfterHost: ({ kept, hosts, start }) => kept.slice(hosts[0] ?? start, start).filter(Boolean).length,
};
for (const kind of KINDS)
  MEASURES[`finds ${kind}`] = ({ findings }) => findings.some((each) => each.kind === kind);
for (const operator of OPERATORS) {
  MEASURES[`loses ${operator}`] = ({ operators, words }) =>
    words.some((at) => operators[at]?.operator === operator);
  MEASURES[`under ${operator}`] = ({ reaching }) => reaching.includes(operator);
}

export const GAP_MEASURES: readonly string[] = Object.keys(MEASURES);

function countTagged({ sentence }: Gap, words: readonly number[], tag: RegExp): number {
  return words.filter((at) => tag.test(tagAt(sentence, at))).length;
}

/** A gap, for the models that judge it. `needs` are the log-odds that an editor keeps each of its dropped phrases. */
export function describeGap(gap: Gap, findings: readonly Finding[], needs: readonly number[]): Description {
  const { sentence, links, kept, start, end, words, dropped, orphans } = gap;
  const operators = operatorsOf(sentence);
  const [before, after] = [kept.lastIndexOf(true, start), kept.indexOf(true, end)];
  const hosts = dropped.map((at) => links[at].governor);
  const above = hosts.flatMap((host) => [host, ...governorsOf(links, host)]);
  // A verb's negation or hedge does not apply inside its subject: in "an old dam did not burst", the dam is still old.
  const subject = above.findIndex((at) => links[at].role === "subject");
  const scopes = subject < 0 ? above : above.slice(0, subject + 1);
  // An operator applies to the gap if it governs the gap, or depends on a word that does.
  const applies = (at: number): boolean =>
    scopes.includes(at) || (scopes.includes(links[at].governor) && links[at].role !== "complement");
  const reaching = operators.flatMap((use, at) => (use && kept[at] && applies(at) ? use.operator : []));
  const lifts = orphans.map((at) => lostGovernors(gap, at));
  const setting = { ...gap, operators, findings, needs, before, after, hosts, above, reaching, lifts };
  const measures = Object.fromEntries(GAP_MEASURES.map((name) => [name, MEASURES[name](setting)]));
  const { isSetOff, isClosed } = measures;
  const edges = `${before < 0 ? "first" : isSetOff} ${after < 0 ? "last" : isClosed}`;
  const [first, last] = [shapeAt(sentence, start), shapeAt(sentence, end - 1)];
  const cues = [
    `opens ${first} ${edges}`,
    `ends ${last} ${edges}`,
    `opens ${first} ${formAt(sentence, start + 1)}`,
    `opens ${first} after ${tagAt(sentence, start - 1)}`,
    `ends ${last} before ${classAt(sentence, after)}`,
    `from ${first} to ${last}`,
    `after ${formAt(sentence, before)}`,
    `before ${formAt(sentence, after)}`,
    `between ${classAt(sentence, before)} ${classAt(sentence, after)} ${edges}`,
    ...dropped.flatMap((at) => droppedCues(gap, at)),
    ...orphans.flatMap((at) => orphanCues(gap, at)),
    ...words.map((at) => `holds ${formAt(sentence, at)}`),
    ...reaching.map((operator) => `${first} under ${operator}`),
  ];
  return { measures, cues: [...new Set(cues)] };
}

/** The kept words on this one under which a wider phrase claims more: "all", "no", "not", "first". */
function quantifiersOf({ sentence, links, kept }: Gap, host: number): Operator[] {
  return operatorsOf(sentence).flatMap((use, at) =>
    use &&
    kept[at] &&
    (links[at].governor === host || at === host) &&
    /^(?:negation|denial|limit|rank)$/.test(use.operator)
      ? [use.operator]
      : [],
  );
}

function droppedCues(gap: Gap, at: number): string[] {
  const { sentence, links, words } = gap;
  const { role, governor, phrase } = links[at];
  const opener = shapeAt(sentence, phrase.start);
  const host = `${classAt(sentence, governor)} ${links[governor].role}`;
  const above = links[governor].governor;
  const determiner = links.findIndex((link) => link.governor === governor && link.role === "determiner");
  const operators = operatorsOf(sentence);
  return [
    ...quantifiersOf(gap, governor).flatMap((operator) => [
      `${operator} on host of ${role}`,
      `${operator} on ${host} ${phrase.label}`,
    ]),
    ...(links[governor].role === "subject" ? [] : quantifiersOf(gap, above)).map(
      (operator) => `${operator} above ${host} ${role}`,
    ),
    ...words.flatMap((word) =>
      operators[word] && (word === at || links[word].governor === at)
        ? [`drops ${role} with ${operators[word].operator}`]
        : [],
    ),
    `drops ${role} of ${formAt(sentence, determiner)} ${tagAt(sentence, governor)} ${links[governor].role === "subject" ? tagAt(sentence, above) : ""}`,
    `drops ${role} ${phrase.label} of ${tagAt(sentence, governor)}`,
    `drops ${role} ${formAt(sentence, at)}`,
    `drops ${opener} of ${classAt(sentence, governor)} ${links[governor].role}`,
    `host ${formAt(sentence, governor)}`,
    `host ${formAt(sentence, governor)} ${opener}`,
  ];
}

function orphanCues(gap: Gap, at: number): string[] {
  const { sentence, links, kept, start } = gap;
  const lost = lostGovernors(gap, at);
  const role = `${links[at].role} ${at < start ? "before" : "after"}`;
  const path = lost.map((word) => links[word].role).slice(0, 3);
  return [
    `orphan ${role} ${classAt(sentence, at)} of ${classAt(sentence, lost[0])}`,
    `orphan ${role} through ${path.join(" ")}`,
    `orphan ${role} for ${links[lost.at(-1) ?? at].role}`,
    `orphan ${role} through ${lost
      .slice(0, 3)
      .map((word) => shapeAt(sentence, word))
      .join(" ")}`,
    `orphan ${classAt(sentence, at)} for ${classAt(sentence, lost.at(-1) ?? at)} after ${lost.length}`,
    ...lost.map((word) => `lifts out of ${formAt(sentence, word)}`),
    ...links.flatMap(({ governor, role }, word) =>
      role === "subject" && lost.includes(governor) && !kept[word]
        ? [`speaker ${formAt(sentence, word)}`]
        : [],
    ),
  ];
}
