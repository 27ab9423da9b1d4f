import { type Profile, picker } from "@mas/expert-worth";
import { annotationOf, type Orderer } from "@mas/experts";
import type { Derivation } from "@mas/tree";
import { best } from "./workbench.js";

/** From this budget on, a summary has paragraphs. */
const LONG_BUDGET = 150;
/** In tokens. */
const PARAGRAPH = { least: 55, most: 125 };

/** How well two neighbours hold together: by coming from one paragraph or one article, and by their shared words. */
function cohesion(a: Profile, b: Profile): number {
  const shared = a.stems.filter((stem) => b.stems.includes(stem)).length;
  const isSameDocument = a.sentence.document === b.sentence.document;
  const follows = isSameDocument && a.sentence.id + 1 === b.sentence.id;
  return +isSameDocument + +follows + (4 * shared) / Math.sqrt(1 + a.words.length * b.words.length);
}

/** The position of each paragraph's first line. A paragraph ends where the next line holds least to the last. */
export function paragraphStarts(lines: readonly Profile[], budget: number): number[] {
  const lengthOf = (from: number, to: number): number =>
    lines.slice(from, to).reduce((sum, { measures }) => sum + measures.words, 0);
  const starts = [0];
  for (let from = 0; budget >= LONG_BUDGET && lengthOf(from, lines.length) > PARAGRAPH.most; ) {
    const breaks: number[] = [];
    for (
      let at = from + 1;
      at < lines.length && (breaks.length === 0 || lengthOf(from, at) <= PARAGRAPH.most);
      at++
    )
      if (Math.min(lengthOf(from, at), lengthOf(at, lines.length)) >= PARAGRAPH.least) breaks.push(at);
    if (breaks.length === 0) break;
    [from] = best(breaks, (at) => -cohesion(lines[at - 1], lines[at]));
    starts.push(from);
  }
  return starts;
}

/** The opener first, and then always the sentence that an editor would print next, after those that it leans on. */
export const inReadingOrder: Orderer = (chosen, { cluster, opener, contextOf }) => {
  const { profiles, after } = annotationOf(cluster, picker);
  const profileOf = (derivation: Derivation): Profile => profiles([derivation.forest])[0];
  const idOf = ({ forest }: Derivation): number => forest.sentence.id;
  const ordered = opener ? [opener] : [];
  while (ordered.length < chosen.length) {
    const left = chosen.filter((each) => !ordered.includes(each));
    const ready = left.filter((each) => contextOf(each).every((needed) => ordered.includes(needed)));
    const last = ordered.at(-1);
    const leaning = ready.find(
      (each) => last && idOf(each) === idOf(last) + 1 && contextOf(each).includes(last),
    );
    const told = ordered.map(profileOf);
    ordered.push(
      leaning ?? best(ready.length > 0 ? ready : left, (each) => after(told, profileOf(each)).fit)[0],
    );
  }
  const starts = paragraphStarts(ordered.map(profileOf), cluster.words);
  return starts.map((start, at) => ordered.slice(start, starts[at + 1]));
};
