import { type Description, meanOf, sumOf } from "@mas/experts";
import { quotedTokens } from "@mas/text";
import { isWordlike, type RawSentence } from "@mas/tree";
import { prominence, type Stems, type Topic } from "./topic.js";
import type { Traits } from "./traits.js";
import type { Word } from "./words.js";

/** What can be counted about a sentence, whatever the summary has told before it. */
export const MEASURES = [
  "index",
  "depth",
  "opensParagraph",
  "words",
  "sources",
  "centrality",
  "lateness",
  "daysAfterFirst",
  "daysBeforeLast",
  "copies",
  "prominence",
  "relativeProminence",
  "meanUse",
  "meanEarlyUse",
  "meanLeadUse",
  "totalUse",
  "openingUse",
  "usesInDocument",
  "introduced",
  "introducedNames",
  "ownWords",
  "ownNames",
  "inOwnLead",
  "inTitle",
  "inQuery",
  "quoted",
  "numbers",
  "numberUse",
  "droppedNumbers",
  "names",
  "pronouns",
  "firstPronoun",
  "personal",
  "strangeDefinites",
  "hasDay",
  "hasStop",
] as const;

export interface SentenceDescription extends Description {
  readonly measures: Readonly<Record<(typeof MEASURES)[number], number>>;
}

/** A word that a smaller share of the other sources use counts as peculiar to its own article. */
const RARE_USE = 0.2;
const OPENING_WORDS = 4;

/** A word as a cue. A name or a number tells of one story, so only its kind counts. */
function cueOf({ isNumber, isName, lower }: Traits, at: number): string {
  if (isNumber) return "NUMBER";
  return at > 0 && isName ? "NAME" : lower;
}

export function describe(sentence: RawSentence, words: readonly Word[], topic: Topic): SentenceDescription {
  const { index, text } = sentence;
  const tokens = topic.traitsIn(sentence);
  const standing = topic.standingOf(sentence.document);
  const shareIn = (stems: Stems): number =>
    stems.size === 0
      ? -1
      : sumOf(words, ({ stemId }) => stems.has(stemId)) / Math.sqrt(stems.size * (words.length + 1));
  const numbers = words.filter((word) => word.isNumber);
  const pronouns = tokens.map((token) => token.pronoun);
  const ownProminence = prominence(words);
  const measures = {
    index,
    depth: index / standing.sentences.length,
    opensParagraph: +(standing.sentences[index - 1]?.paragraph !== sentence.paragraph),
    words: tokens.length,
    sources: topic.sources,
    centrality: standing.centrality,
    lateness: standing.lateness,
    daysAfterFirst: standing.daysAfterFirst,
    daysBeforeLast: standing.daysBeforeLast,
    copies: standing.copies,
    prominence: ownProminence,
    relativeProminence: ownProminence / topic.bestLead,
    meanUse: meanOf(words, (word) => word.anywhere),
    meanEarlyUse: meanOf(words, (word) => word.early),
    meanLeadUse: meanOf(words, (word) => word.inLead),
    totalUse: sumOf(words, (word) => word.anywhere),
    openingUse: meanOf(words.slice(0, OPENING_WORDS), (word) => word.early),
    usesInDocument: meanOf(words, (word) => Math.log(word.uses)),
    introduced: meanOf(words, (word) => word.isIntroduced),
    introducedNames: sumOf(words, (word) => word.isLoneName && word.isIntroduced),
    ownWords: meanOf(words, (word) => word.anywhere === 0),
    ownNames: sumOf(words, (word) => word.isName && word.anywhere < RARE_USE),
    inOwnLead: shareIn(standing.lead),
    inTitle: shareIn(standing.title),
    inQuery: shareIn(topic.query),
    quoted: meanOf(quotedTokens(sentence), Boolean),
    numbers: numbers.length,
    numberUse: Math.max(-1, ...numbers.map((word) => word.anywhere)),
    // A figure that the latest reports no longer give may have been overtaken.
    droppedNumbers:
      standing.daysBeforeLast > 0
        ? sumOf(numbers, ({ stem }) => !topic.latest.some((each) => each.includes(` ${stem} `)))
        : 0,
    names: sumOf(words, (word) => word.isName),
    pronouns: sumOf(pronouns, Boolean),
    firstPronoun: pronouns.some(Boolean) ? pronouns.findIndex(Boolean) : 99,
    personal: +pronouns.some((kind) => kind === "speaker" || kind === "listener"),
    strangeDefinites: sumOf(words, (word) => word.isDefinite && !word.isName && word.early < RARE_USE),
    hasDay: +tokens.some((token) => token.isWeekday),
    hasStop: +/\p{Sentence_Terminal}\P{L}*$/u.test(text),
  };
  const all = tokens.map(cueOf);
  const [first, second] = all;
  const cues = [
    ...new Set(all.filter((cue) => isWordlike(cue) || /^[?:;$(]$/.test(cue))),
    `first ${first}`,
    `opens ${first} ${second}`,
    ...all.slice(0, OPENING_WORDS).map((cue) => `early ${cue}`),
    `last ${all.at(-1)}`,
  ];
  return { measures, cues };
}
