import { type Sentence, subjectOf, subtrees, type Tree } from "@mas/tree";
import { holdsNegation } from "../lexicon/negation.js";
import { isSpeechVerb } from "../lexicon/speech.js";
import { type Mention, namesDay, wordAt, wordsIn } from "./mentions.js";

const CLOCK =
  /\b[ap]\.m\b|\d ?[ap]m\b|\d:\d\d|\b(?:gmt|utc|[ecmp][sd]t|noon|midday|midnight|dawn|dusk|o['’]clock|local time)\b/;
const COUNTS_DAYS =
  /\b(?:(?:consecutive|straight|every|each|all|next|following|same|previous|that|the|second|third|\w+th|\w+est) (?:day|night)|birthday|anniversary|deadline|overnight)\b/;
const RULES_OUT = /\b(?:only|unable|unavailable|(?:declined|refused|failed) to)\b/;
/** Here the date says how long something lasts: "schools will be closed on Monday". */
const STATE =
  /\b(?:(?:is|are|was|were|be|been) (?:closed|shut|open|suspended|cancell?ed|banned|halted)|(?:remain|stay)(?:s|ed|ing)?|still|spent|lasted)\b/;
const CHANGE =
  /\b(?:rise|rises|rose|risen|rising|fall(?:s|en|ing)?|fell|(?:gain|climb|jump|soar|plummet|sink|rebound|recover|strengthen|weaken)(?:s|ed|ing)?|(?:surg|plung|tumbl|declin|increas|decreas|eas|doubl|tripl|trad|slid|edg|settl|clos)(?:e|es|ed|ing)|(?:drop|slip|dip)(?:s|ped|ping)?|slid|sank|grew|rallied|lost|higher|lower|up|down)\b/;
const MEASURED =
  /%|\b(?:percent|per cent|points?|cents|dollars|degrees|shares?|stocks?|prices?|rates?|markets?|index|dollar|euro|yen|futures|temperatures?|sales|further|sharply|slightly)\b|\b(?:to|by|at) \W{0,2}\d/;
/** What is counted by the day, and also by the month. */
const TALLY =
  /\b(?:kill(?:ed|ing)|died|dead|deaths|injured|wounded|arrested|detained|rescued|evacuated|found|reported|recorded|counted|confirmed|cases|sold|earned|received|visited|arrived|crossed|dumped|fell|cancell?ed|reached)\b/;
const NUMBER =
  /(?:^| )(?:(?!(?:19|20)\d\d\b)\d[\d,.]*|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty\S*|(?:dozen|hundred|thousand|million|billion)s?|scores)(?= |$)/;
const ONE_EVENT = /\b(?:in|during|after) an? (?!(?:\S+ )?(?:string|series|wave|spate|day)\b)|\bwhen\b/;

/**
 * Whether the sentence would say something else of a longer period. "Shares fell 5% on Monday" is not
 * true of the month, nor is "nobody was arrested", and "at 5 p.m. in March" is absurd.
 */
export function dependsOnExtent(sentence: Sentence, mention: Mention): boolean {
  const { start, end, reference } = mention;
  const clause =
    subtrees(sentence.tree).findLast((node) => isClause(node) && node.start <= start && end <= node.end) ??
    sentence.tree;
  const verb = sentence.tokens.findLastIndex(({ tag }, at) => at < start && tag.startsWith("VB"));
  // The parser may have hung the mention on the wrong clause, so the words since the last verb count too.
  const near = `${ownWords(sentence, clause, mention)} | ${verb < 0 ? "" : wordsIn(sentence, verb - 2, start)}`;
  const whole = wordsIn(sentence, 0, sentence.tokens.length);

  if (holdsNegation(near) || RULES_OUT.test(near)) return true;
  if (namesDay(reference) && CLOCK.test(wordsIn(sentence, start - 4, end + 5))) return true;
  if (isSpeechVerb(wordAt(sentence, verb)) && start - verb <= 2 && !NUMBER.test(wordAt(sentence, end)))
    return false;
  return (
    (namesDay(reference) && (CLOCK.test(whole) || COUNTS_DAYS.test(whole))) ||
    STATE.test(near) ||
    /^(?:was|were|be|been)$/.test(wordAt(sentence, verb)) ||
    (CHANGE.test(near) && MEASURED.test(near)) ||
    (TALLY.test(near) && NUMBER.test(near) && !isOneEvent(sentence, clause))
  );
}

function isClause({ label }: Tree): boolean {
  return label === "S" || label === "SINV";
}

/** The words of a clause, without those of the clauses inside it. */
function ownWords(sentence: Sentence, node: Tree, mention: Mention): string {
  if (node.children.length === 0) return wordAt(sentence, node.start);
  return node.children
    .filter(
      (child) =>
        !isClause(child) ||
        (child.start < mention.end && mention.start < child.end) ||
        wordAt(sentence, child.start) === "to",
    )
    .map((child) => ownWords(sentence, child, mention))
    .join(" ");
}

/** "Five soldiers died on Friday" would become the month's toll. "A bomb killed 30 on Friday" would not. */
function isOneEvent(sentence: Sentence, clause: Tree): boolean {
  const subject = subjectOf(clause);
  const opening = subject ? wordsIn(sentence, subject.start, subject.start + 2) : "";
  return (
    /^an? (?!total|record|further|estimated|additional|dozen|hundred|thousand)/.test(opening) ||
    ONE_EVENT.test(wordsIn(sentence, clause.start, clause.end))
  );
}
