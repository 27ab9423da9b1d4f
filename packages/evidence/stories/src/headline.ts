import { splitSentences } from "@mas/parser";
import { countWords, type Document } from "@mas/tree";
import { sum } from "d3-array";
import { dayNumberOf, latestDateOf } from "./days.js";
import { dot, type Space, type Sum, spaceOf, sumOf } from "./vectors.js";

const MIN_WORDS = 5;
const MAX_WORDS = 16;
const MAX_OPENER_WORDS = 22;
const OPENING_CHARACTERS = 1000;
/** A big story has a good opener among its first so many. */
const MAX_OPENERS = 12;

/** A title that asks, speaks for its writer or names a column tells less of what happened. */
const INDIRECT = /\?|^(?:why|how|what|who)\b|\b(?:I|[Ww]e|[Yy]ou|[Yy]our)\b|^[^:]{1,20}:|\|/i;
const POOR_FORM = 0.7;
/** An earlier day's title may have been overtaken. */
const EARLIER_DAY = 0.8;
/** Under this, the title is not about the story: "Like us on Facebook". */
const LEAST_TITLE_SIMILARITY = 0.13;
const FIGURE = /\d+(?:[.,]\d+)*/g;
/** The last part of a page's title is often the site's name. */
const LAST_PART = /\s+(?:[-–—|·»]|::)\s+((?:(?![-–—|·»]\s)\S+\s*){1,5})$/;

/** A title tells what a summary tells only if the summary has this share of its words, by weight. */
const LEAST_TOLD_SHARE = 0.45;
/** An opener that must be cut often loses its point, so a looser title is better than that. */
const LEAST_SHARE_OVER_A_CUT = 0.3;
/** What a word counts for that comes only after the summary's opener, which tells the main event. */
const LATER_CREDIT = 0.5;
const TEASER_CHARACTERS = 400;
/** The figure of a title may be one that later reports have replaced. */
const UNTOLD_FIGURE = 0.5;

/**
 * The title that says most of what the story's articles share. Failing that, the opener that does.
 * `story` is the sum of the vectors of its `articleCount` articles.
 */
export function headlineOf(
  documents: readonly Document[],
  story: Sum,
  articleCount: number,
  space: Space,
): string {
  const similarityOf = (text: string): number =>
    dot(space.vectorOf(text, documents[0].language), story) / articleCount;
  const title = bestOf(documents, titleOf, similarityOf);
  if (title && (articleCount === 1 || similarityOf(title) >= LEAST_TITLE_SIMILARITY)) return title;
  return bestOf(documents.slice(0, MAX_OPENERS), openerOf, similarityOf);
}

/** The title that tells what the summary of the documents tells. Failing that, the summary's opener. */
export function headlineFor(summary: string, documents: readonly Document[]): string {
  const told = { id: summary, text: summary, language: documents[0].language };
  const [opener] = splitSentences([told]);
  const space = spaceOf([told, { ...told, text: opener?.text ?? "" }]);
  const [terms, openerTerms] = space.vectors.map((vector) => sumOf([vector]));
  const credit = (term: number): number => (openerTerms.has(term) ? 1 : terms.has(term) ? LATER_CREDIT : 0);
  const figures = new Set(summary.match(FIGURE));
  const fallback = openerOf(told);
  const leastShare = fallback.endsWith("…") ? LEAST_SHARE_OVER_A_CUT : LEAST_TOLD_SHARE;
  const title = bestOf(documents, titleOf, (text, document) => {
    const vector = space.vectorOf(text, told.language);
    const toldWeights = vector.weights.map((weight, at) => weight * credit(vector.terms[at]));
    const hasOtherFigure = text.match(FIGURE)?.some((figure) => !figures.has(figure));
    const fit = (sum(toldWeights) / sum(vector.weights)) * (hasOtherFigure ? UNTOLD_FIGURE : 1);
    // A teaser is written to be read under its title, and need not repeat it.
    const isTeased =
      document.text.length <= TEASER_CHARACTERS && document.text.startsWith(summary.slice(0, 20));
    return fit >= leastShare ? fit * dot(vector, openerTerms) : isTeased ? 0 : -1;
  });
  return title || fallback;
}

/** The text of best fit, allowing for its form and age. Empty if every fit is below zero. */
function bestOf(
  documents: readonly Document[],
  textOf: (document: Document) => string,
  fitOf: (text: string, document: Document) => number,
): string {
  const latest = dayNumberOf({ date: latestDateOf(documents) });
  const candidates = documents.map((document) => {
    const text = textOf(document);
    const words = countWords(text);
    const form = words < MIN_WORDS || words > MAX_WORDS || INDIRECT.test(text) ? POOR_FORM : 1;
    const freshness = dayNumberOf(document) < latest ? EARLIER_DAY : 1;
    return { text, score: form * freshness * fitOf(text, document) };
  });
  const best = candidates.reduce((first, next) => (next.score > first.score ? next : first));
  return best.score < 0 ? "" : best.text;
}

/** Without the outlet's name. A title that is only that name, or a flag such as "URGENT", is none. */
function titleOf({ title = "", source, url }: Document): string {
  const line = title.slice(0, OPENING_CHARACTERS).replace(/\s+/g, " ").trim();
  const outlets = [source, url && URL.canParse(url) ? new URL(url).hostname : undefined].map(lettersOf);
  const namesOutlet = (part: string): boolean =>
    lettersOf(part).length > 1 && outlets.some((outlet) => outlet.includes(lettersOf(part)));
  const last = LAST_PART.exec(line);
  const text = last && namesOutlet(last[1]) ? line.slice(0, last.index) : line;
  const isLabel = /^[A-Z]+$/.test(text) || (source && lettersOf(text) === lettersOf(source));
  return isLabel ? "" : shortened(text, 2 * MAX_WORDS);
}

function lettersOf(name = ""): string {
  return name.toLowerCase().replace(/^the |[^\p{L}\p{N}]/gu, "");
}

function openerOf({ id, text, language }: Document): string {
  const sentences = splitSentences([{ id, language, text: text.slice(0, OPENING_CHARACTERS) }]);
  const opener = sentences.find((sentence) => countWords(sentence.text) >= MIN_WORDS) ?? sentences[0];
  return shortened(opener?.text ?? id, MAX_OPENER_WORDS).replace(/(?<=\p{Ll}{3}|\d)\.$/u, "");
}

/** Cuts at the last comma that leaves enough, or else between words. The cut shows, since it may hide an attribution. */
function shortened(text: string, most: number): string {
  const words = text.split(/\s+/);
  if (words.length <= most) return words.join(" ");
  const pause = words.slice(0, most).findLastIndex((word) => /[,;:—]$/.test(word)) + 1;
  const kept = words.slice(0, pause > most / 2 ? pause : most - 2).join(" ");
  return `${kept.replace(/\s*[,;:—]$/, "")}…`;
}
