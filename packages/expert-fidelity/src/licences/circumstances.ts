import { headToken, objectsOf, subjectOf, type Tree } from "@mas/tree";
import {
  type Analysis,
  anyOf,
  type Cut,
  clauseOf,
  core,
  endsSentence,
  hasTag,
  hasTense,
  lineage,
  mainLemma,
  mainVerb,
  opensSentence,
  phrasesOf,
  textOf,
} from "../analysis.js";
import { isPastEvent, mayWiden } from "../guards/scope.js";
import { SAYING } from "../speech.js";
import { isSetOff } from "./asides.js";
import type { Kind } from "./licence.js";

const WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const MONTH =
  "(?:january|february|march|april|may|june|july|august|september|october|november|december|(?:jan|feb|mar|apr|aug|sept?|oct|nov|dec)\\.?)";
const DAY_PART = "(?:morning|afternoon|evening|night)";
const EDGE = "(?:(?:early|earlier|late|later) )?";
const DAY = anyOf(`
  (?:here )?${EDGE}(?:on )?(?:last )?(?:${WEEKDAY}|yesterday|today)(?: ${DAY_PART})?(?: here)?, (?:this|last) ${DAY_PART},
  (?:on )?${MONTH} \\d\\d?(?: \\d{4})?, on \\d\\d? ${MONTH}(?: \\d{4})?, over the weekend,
  (?:at|around) (?:about |around )?[\\d:]+ [ap]\\.?m\\.?(?: local time)?(?: (?:on )?${WEEKDAY})?`);
const PERIOD = anyOf(`
  ${EDGE}(?:last|this) (?:week|weekend|month|year|spring|summer|fall|autumn|winter|${MONTH}),
  in ${EDGE}(?:${MONTH}(?: of)?(?: \\d{4}| (?:last|this) year)?|(?:19|20)\\d\\d),
  \\w+ (?:days?|weeks?|months?|years?) ago`);

/** With these verbs a time or a place is what is being said. */
const NEEDS_TIME = anyOf(`
  be, have, set, schedule, plan, expect, slate, postpone, delay, mark, spend, last, date, remain, stay, stand, bear,
  begin, start, end, expire, come, fall, become, total, reach`);
const NEEDS_PLACE = anyOf(`
  be, have, put, place, base, locate, situate, live, stay, remain, keep, leave, spend, set, hold, bury, station,
  deploy, arrive, land, settle, invest, involve, include, interest, lose, find, see, spot, bear, grow, work, serve,
  make, take, play, build, open, result, participate, believe, become, rank, lead, report, detect, use, sell`);

function isVerbal(parent: Tree): boolean {
  return parent.label === "VP" || parent.label === "S";
}

/** Whether the next words go on with the phrase, though the parser closed it: "on Monday and Tuesday". */
function runsOn({ sentence, child }: Cut): boolean {
  const { words, tokens } = sentence;
  const { start, end } = core(sentence, child);
  const next = words[end] === "," ? end + 1 : end;
  const continues = /^(?:and|or|but|through|until|when|where|which|who|of|'s|before|alone|local)$/.test(
    words[next] ?? "",
  );
  const isNamed =
    words[end] === "," &&
    !opensSentence(sentence, child) &&
    /^(?:NNP|CD)$/.test(tokens[next]?.tag ?? "") &&
    !CLOSING_TAG.test(textOf(sentence, { start: next, end: words.length }));
  const isGoverned =
    /^(?:IN|TO|CC|DT|RB|JJ.?)$/.test(tokens[start - 1]?.tag ?? "") &&
    !/^(?:but|here|that)$/.test(words[start - 1]);
  return continues || isNamed || isGoverned || words[end] === "(";
}
const CLOSING_TAG = /\b(?:said|reported)$/;

function modifiesEvent(cut: Cut): boolean {
  const { sentence, parent, child } = cut;
  const isArgument = subjectOf(parent) === child;
  return isVerbal(parent) && !isArgument && !runsOn(cut) && isPastEvent(sentence, parent) && mayWiden(cut);
}

/** When something happened. A figure may hold for its year alone, so there the year stays. */
export function time(cut: Cut): Kind | undefined {
  const { sentence, parent, child } = cut;
  if (!/^(?:NP|PP|ADVP)$/.test(child.label)) return undefined;
  const text = textOf(sentence, child);
  const kind = DAY.test(text) ? "day" : PERIOD.test(text) ? "period" : undefined;
  if (!kind || !modifiesEvent(cut) || NEEDS_TIME.test(mainLemma(sentence, parent))) return undefined;
  const clause = clauseOf(sentence, parent);
  const rest = [
    { start: clause.start, end: child.start },
    { start: child.end, end: clause.end },
  ];
  const speaks = SAYING.test(mainLemma(sentence, parent));
  if (kind === "period" && !speaks && rest.some((each) => hasTag(sentence, each, /^CD$/))) return undefined;
  return kind;
}

const VENUE = anyOf(`
  here, (?:to )?(?:reporters|journalists),
  (?:in|at|during) an? (?:[\\w-]+ ){0,2}(?:statement|interview|(?:news|press) (?:conference|release)|briefing|speech|e-?mail|ceremony)(?: here)?(?: (?:on )?${WEEKDAY})?,
  by (?:tele)?phone`);

/** How words reached the press: "said in a statement". */
export function venue(cut: Cut): Kind | undefined {
  const { sentence, parent, child } = cut;
  const isSpeech = isVerbal(parent) && SAYING.test(mainLemma(sentence, parent));
  const isAdjunct = child.label === "PP" || child.label === "ADVP";
  return isSpeech && isAdjunct && VENUE.test(textOf(sentence, child)) && !runsOn(cut) ? "venue" : undefined;
}

function isNamedPlace(sentence: Analysis, phrase: Tree): boolean {
  const [preposition, object] = phrasesOf(phrase);
  if (phrase.label !== "PP" || object?.label !== "NP") return false;
  if (!/^(?:in|near|outside)$/.test(sentence.words[preposition.start])) return false;
  const isName = sentence.tokens[headToken(object)].tag === "NNP";
  const isPlain = !hasTag(sentence, object, /^(?:VB|W|CD|CC)/);
  return isName && isPlain && !new RegExp(`\\b${MONTH}(?: |$)`).test(textOf(sentence, object));
}

/** Where something happened, or where a named institution stands. */
export function place(cut: Cut): Kind | undefined {
  const { sentence, parent, child } = cut;
  if (!isNamedPlace(sentence, child) || runsOn(cut)) return undefined;
  const clause = clauseOf(sentence, parent);
  if (parent.label === "NP") {
    const isInstitution =
      INSTITUTION.test(sentence.words[child.start - 1]) && sentence.tokens[child.start - 1].tag === "NNP";
    const isObject = lineage(sentence, parent).some(({ label }) => label === "VP");
    return isInstitution && !(isObject && NEEDS_PLACE.test(mainLemma(sentence, clause)))
      ? "place"
      : undefined;
  }
  if (parent.label !== "VP" || !modifiesEvent(cut) || NEEDS_PLACE.test(mainLemma(sentence, parent)))
    return undefined;
  const counts = hasTag(sentence, clause, /^CD$/);
  return !counts && (objectsOf(parent).length > 0 || SAYING.test(mainLemma(sentence, parent)))
    ? "place"
    : undefined;
}
const INSTITUTION = anyOf(
  `university, college, institute, hospital, center, centre, school, laboratory, museum, clinic`,
);

const BACKGROUND =
  /^(?:after|following|amid|despite|during|because|due to|in an? (?:effort|bid|attempt) to|in order to|while|although|though|even though|as|when)\b/;
/** "The move came after…", "It began when…": the circumstance is the news. */
const NEEDS_CIRCUMSTANCE = anyOf(`
  be, have, come, occur, happen, begin, start, end, take, follow, name, look, arise, emerge, become, go, get, do, make`);

/** The cause or the background of something that happened: "after a week of rain". */
export function circumstance(cut: Cut): Kind | undefined {
  const { sentence, parent, child } = cut;
  const text = textOf(sentence, child);
  if (!/^(?:PP|SBAR)$/.test(child.label) || !BACKGROUND.test(text) || !isVerbal(parent)) return undefined;
  const isClause = child.label === "SBAR" && hasTense(phrasesOf(child).at(-1) as Tree);
  if (
    /^(?:as|when)\b/.test(text) &&
    (!isClause || /^as (?:if|though|long|soon|well|much|many|far)\b/.test(text))
  )
    return undefined;
  const { start, end } = core(sentence, child);
  const isFronted =
    opensSentence(sentence, child) && sentence.words[end] === "," && subjectOf(parent)?.start === end + 1;
  const closes = endsSentence(sentence, child) && start > (mainVerb(parent) ?? Infinity);
  if (!isFronted && !closes && !isSetOff(cut)) return undefined;
  if (/^(?:al|even )?though\b/.test(text) && !isFronted) return undefined;
  // "Two days after the vote" and "just as it opened" leave their first words behind.
  const isMeasured =
    /^(?:RB.?|IN|CC)$/.test(sentence.tokens[start - 1]?.tag ?? "") ||
    /^(?:second|minute|hour|day|week|month|year|decade)$/.test(sentence.tokens[start - 1]?.lemma ?? "");
  if (isMeasured && !isFronted) return undefined;
  const isProgressive = sentence.tokens[mainVerb(parent) ?? 0].tag === "VBG";
  if (isProgressive || NEEDS_CIRCUMSTANCE.test(mainLemma(sentence, parent))) return undefined;
  return isPastEvent(sentence, parent) && mayWiden(cut) ? "circumstance" : undefined;
}
