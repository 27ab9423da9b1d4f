import { headToken, subjectOf, type Tree } from "@mas/tree";
import {
  type Analysis,
  anyOf,
  type Cut,
  core,
  endsSentence,
  firstVerb,
  hasTag,
  hasTense,
  holdsAny,
  lineage,
  opensSentence,
  phrasesOf,
  textOf,
} from "../analysis.js";
import { holdsOperator } from "../guards/scope.js";
import { CREDITING } from "../speech.js";
import type { Kind } from "./licence.js";

const DASH = /^(?:[–—_]|-{1,3})$/;
const CORRECTING = holdsAny(
  `not, n't, no, never, but, only, though, although, perhaps, possibly, probably, at least, or`,
);

/** An abbreviation, a conversion or a gloss in round brackets. */
export function bracket({ sentence, child }: Cut): Kind | undefined {
  const { words, tokens } = sentence;
  const open = words[child.start] === "(" ? child.start : child.start - 1;
  const close = words.indexOf(")", open);
  if (words[open] !== "(" || close < child.end - 1 || close > child.end) return undefined;
  // "(1)" numbers an item, and "friend(s)" is one word.
  const isApart = open > 0 && tokens[open - 1].end < tokens[open].start;
  const glosses = isApart && /^(?:NN|CD|JJ|'')/.test(tokens[open - 1].tag);
  const recurs = close - open === 2 && words.includes(words[open + 1], close);
  const text = textOf(sentence, child);
  return glosses && !recurs && !/^\w$/.test(text) && !CORRECTING.test(text) ? "bracket" : undefined;
}

/**
 * Whether the phrase stands between commas or dashes, and what follows plainly resumes the sentence.
 * Anything else after it may be the rest of the aside, which the parser closed too soon.
 */
export function isSetOff({ sentence, child }: Cut): boolean {
  const { words } = sentence;
  const { start, end } = core(sentence, child);
  const [before, after] = [words[start - 1] ?? "", words[end] ?? ""];
  if (before !== "," && !DASH.test(before)) return false;
  if (endsSentence(sentence, child)) return true;
  if (before === "," ? after !== "," : !DASH.test(after)) return false;
  return lineage(sentence, child).some((clause) => {
    const next = clause.children.find((each) => each.start === end + 1);
    if (!next || !/^S(?:INV)?$/.test(clause.label)) return false;
    const subject = subjectOf(clause);
    if (!subject) return next.label === "CC";
    if (subject.start < start)
      return hasTense(clause) && /^(?:VP|ADVP)$/.test(next.label) && !holdsStrayVerb(sentence, child);
    return next === subject || (clause.label === "SINV" && next.label === "VP");
  });
}

/** An aside with a comma and then a tensed verb may have swallowed the main clause. */
function holdsStrayVerb({ words, tokens }: Analysis, { start, end }: Tree): boolean {
  return tokens.some(
    ({ tag }, at) => at > start && at < end && words[at - 1] === "," && /^(?:VB[DZP]|MD)$/.test(tag),
  );
}

/** Nouns that say little until the aside spells them out: "one thing, money". */
const LIGHT_NOUN = anyOf(`
  one, ones, another, other, others, some, many, those, thing, something, question, problem, reason, issue, way,
  kind, type, goal, message, word, name, choice, option, factor, example, idea, point, result, answer, following`);

function hostOf({ parent, child }: Cut): Tree | undefined {
  const phrases = phrasesOf(parent);
  const host = phrases[0];
  const isList = phrases.some(({ label }) => label === "CC" || label === "CONJP");
  return parent.label === "NP" && host.label === "NP" && host !== child && !isList ? host : undefined;
}

function isLight(sentence: Analysis, host: Tree): boolean {
  const { lemma, tag } = sentence.tokens[headToken(host)];
  return LIGHT_NOUN.test(lemma) || !/^(?:NN|CD)/.test(tag);
}

/** An age, or a description beside a name: "Ada Lund, 41, the town's mayor,". */
export function apposition(cut: Cut): Kind | undefined {
  const { sentence, parent, child } = cut;
  const host = hostOf(cut);
  if (!host || !/^(?:NP|ADJP)$/.test(child.label) || isLight(sentence, host)) return undefined;
  const { tokens, words } = sentence;
  const isName = (tree: Tree): boolean => tokens[headToken(tree)].tag.startsWith("NNP");
  const isAge = (tree: Tree): boolean => /^(?:aged? |now )?[1-9]\d?$/.test(textOf(sentence, tree));
  if (isAge(child)) {
    const isClosed = words[child.start - 1] === "," && /^[,.]$/.test(words[core(sentence, child).end]);
    return isClosed && tokens[child.start - 2].tag === "NNP" ? "apposition" : undefined;
  }
  const others = phrasesOf(parent).filter((each) => each.label === "NP" && !isAge(each));
  if (others.length !== 2 || !isSetOff(cut) || CORRECTING.test(textOf(sentence, child))) return undefined;
  // "Oslo, a port and a mine" is a list, whatever the parser made of it.
  const mayBeList = phrasesOf(child).some(({ label }) => label === "CC") && !isSubject(sentence, parent);
  const describes = !isName(child) && tokens[headToken(child)].tag.startsWith("NN");
  const isIntroduced = /^(?:an?|the|one|his|her|its|their)$/.test(words[child.start]);
  if (mayBeList) return undefined;
  if (isName(host))
    return describes && (isIntroduced || isSubject(sentence, parent)) ? "apposition" : undefined;
  return describes && /^(?:an?|one)$/.test(words[child.start]) && !/^an?$/.test(words[host.start])
    ? "apposition"
    : undefined;
}

function isSubject({ parents }: Analysis, phrase: Tree): boolean {
  const clause = parents.get(phrase);
  return clause !== undefined && subjectOf(clause) === phrase;
}

/** A relative clause that commas mark as not restrictive. */
export function relative(cut: Cut): Kind | undefined {
  const { sentence, parent, child } = cut;
  const opening = textOf(sentence, child);
  const isRelative = /^(?:(?:\w+ ){0,2}of )?(?:who|whom|whose|which|where)\b/.test(opening);
  if (child.label !== "SBAR" || !isRelative || !isSetOff(cut)) return undefined;
  const host = hostOf(cut);
  if (parent.label === "NP" && (!host || isLight(sentence, host))) return undefined;
  return /^(?:NP|VP|S)$/.test(parent.label) ? "relative" : undefined;
}

const ELABORATING =
  /^(?:including|such as|among them|especially|particularly|notably|along with|together with|(?:up|down) (?:from|\d)|compared (?:with|to))\b/;

/** A participle or a list of examples after a comma, or a participle that opens the sentence. */
export function supplement(cut: Cut): Kind | undefined {
  const { sentence, parent, child } = cut;
  if (!/^(?:NP|VP|S)$/.test(parent.label)) return undefined;
  const { start, end } = core(sentence, child);
  const text = textOf(sentence, child);
  const host = hostOf(cut);
  if (parent.label === "NP" && (!host || isLight(sentence, host))) return undefined;
  if (ELABORATING.test(text)) return isSetOff(cut) ? "supplement" : undefined;

  const verb = firstVerb(child);
  const isParticiple =
    /^(?:S|VP)$/.test(child.label) && /^VB[GN]$/.test(verb?.label ?? "") && verb?.start === start;
  if (!isParticiple || (child.label === "VP" && parent.label !== "NP")) return undefined;
  if (CREDITING.test(sentence.words[start]) && sentence.words[start] !== "saying") return undefined;
  if (opensSentence(sentence, child)) {
    const isFree = sentence.words[end] === "," && subjectOf(parent)?.start === end + 1;
    const isCondition =
      /^(?:given|taken|based|left|used|measured|adjusted|compared|counting|asked|judging)\b/.test(text);
    const isFact = firstVerb(parent)?.label === "VBD" || hasTag(sentence, child, /^CD$/);
    return isFree && isFact && !isCondition && !holdsOperator(sentence, { start: end, end: parent.end })
      ? "supplement"
      : undefined;
  }
  return isSetOff(cut) && !/^(?:based|measured|adjusted)\b/.test(text) ? "supplement" : undefined;
}
