import { logistic } from "@mas/experts";
import { pronounKind } from "@mas/text";
import type { Document, Heading, Kind } from "@mas/tree";
import { contentStems, isBackMatter } from "./headings.js";
import { type Statement, symbolShare } from "./statements.js";

// No summaries of whole reports, papers or manuals were at hand, so the weights here are log-odds set by judgement.

/** What a heading says of the text under it. The first that matches counts. */
const SECTIONS: readonly (readonly [RegExp, number])[] = [
  [/install|build|download|test|support$/i, -1],
  [/abstract|summary|key (?:points|findings)|highlights/i, 2],
  [/conclu|recommend|decision|findings|dates$|overview|description|about|what is|features|purpose/i, 1.2],
  [/introduction|results|scope|why/i, 0.5],
];
/** It speaks of the publication or the project, and not of the subject. */
const BOILERPLATE =
  /copyright|©|licen[cs]e|warrant(?:y|ies)|all rights|@\w|https?:|www\.|\b(?:this|next|following) (?:section|chapter|table|figure)|\b(?:section|chapter|table|figure|appendix) [\dA-Z]\b|\b(?:see|the following|below|above|please|thanks?|et al|join|sponsors?|donate|published in|available (?:online|at|from)|inspired by)\b/i;
const LINK =
  /^(?:this|these|that|those|such|here|however|but|also|thus|hence|therefore|then|so|instead|otherwise|for example|note|if|and|or|which|because)\b(?! (?:paper|work|study|report|document|manual|rule|specification|package|library|module|policy|standard|program))/i;
const POINTER = /^(?:\S+ ){0,9}(?:these|such an?|the (?:latter|former|above))\b/;
const FINDING =
  /\b(?:we|this \w+|results?|the \w+) (?:\w+ )?(?:f[io]u?nd|show|conclud|recommend|propos|present|decid|adopt|amend|approv|requir|establish|defin|specif|describ)\w*|\boutperform/i;
const DEADLINE =
  /\b(?:effective|takes? effect|deadline|no later than|by|until|before)\b[^.]{0,30}\b20\d\d\b/i;
const DEFINITION = /^(?:\S+ ){1,6}(?:is an?|is the|provides|lets|allows|implements|helps|aims)\b/;

/** The heading over this offset, and those that it stands under. */
function headingsOver({ headings = [] }: Document, offset: number): Heading[] {
  const over: Heading[] = [];
  for (const heading of headings.toReversed())
    if (heading.start <= offset && heading.level < (over.at(-1)?.level ?? Infinity)) over.push(heading);
  return over;
}

/** The log-odds that a sentence reads as a whole statement without the one before it. */
export function standing({ sentence, words, turn }: Statement): number {
  const isWhole =
    /^[^\p{Ll}\d]|^\d+ \p{L}|^\S+ (?:is|provides) /u.test(sentence.text) &&
    !/[:,;]$|\b\p{Lu}\.$/u.test(sentence.text);
  const leans =
    (sentence.index > 1 || turn !== undefined) &&
    (LINK.test(sentence.text) ||
      POINTER.test(sentence.text) ||
      /^(?:person|plural|thing)$/.test(pronounKind(words[0]?.text ?? "") ?? ""));
  return (
    -2 * +!isWhole -
    +!/[.!]\W*$/.test(sentence.text) -
    1.5 * +leans -
    2 * +(words.length < 6 || words.length > 55) -
    4 * +(words.length < 4) -
    30 * Math.max(0, symbolShare(sentence) - 0.05)
  );
}

/** The log-odds that the place and wording of a sentence give it. It follows `index` whole statements in its document, and `nth` in its section. */
function prominence(statement: Statement, index: number, nth: number, kind: Kind): number {
  const { sentence, document, words } = statement;
  const over = headingsOver(document, sentence.start);
  const roles = over.flatMap(({ text }) => SECTIONS.find(([pattern]) => pattern.test(text))?.[1] ?? []);
  const isEarly = index < 30;
  const named = contentStems(document.title ?? "");
  const defines =
    DEFINITION.test(sentence.text) && words.slice(0, 5).some(({ stem }) => named.includes(stem));
  return (
    (over.some(({ text, level }) => isBackMatter(text) && (level > 1 || index > 10)) ? -4 : (roles[0] ?? 0)) +
    (kind === "manual" ? 4 : 2.2) / (1 + index / 6) +
    0.8 / (1 + nth) +
    +(isEarly && defines) * 2 +
    +(kind !== "manual" && FINDING.test(sentence.text)) * 1.2 +
    +(kind === "report" && DEADLINE.test(sentence.text)) * 1.5 -
    +(BOILERPLATE.test(sentence.text) || sentence.text.endsWith("?")) * 4
  );
}

/** For each sentence of a report, paper or manual, the chance that it deserves a place. */
export function writtenChances(statements: readonly Statement[], kind: Kind): number[] {
  let [index, nth] = [0, 0];
  return statements.map((statement, at) => {
    const { sentence, document } = statement;
    const since = sentence.index === 0 ? -1 : statements[at - 1].sentence.start;
    const isHeaded = document.headings?.some(({ start }) => since < start && start <= sentence.start);
    nth = since < 0 || isHeaded ? 0 : nth + 1;
    if (since < 0) index = 0;
    const odds = prominence(statement, index, nth, kind) + standing(statement) - 2.7;
    // A title page or a table of contents does not use up the advantage of coming first.
    if (standing(statement) > -2 && !BOILERPLATE.test(sentence.text)) index++;
    return logistic(odds);
  });
}
