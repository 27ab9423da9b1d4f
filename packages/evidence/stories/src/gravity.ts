import { type LinearModel, linearScore, meanOf } from "@mas/experts";
import type { Document } from "@mas/tree";
import file from "../models/gravity.json" with { type: "json" };
import { StemIndex } from "./terms.js";

const LEAD_CHARACTERS = 300;

/** The stems of an article's title and lead. */
export function openingStems({ title = "", text, language }: Document, stemIndex: StemIndex): string[] {
  const terms = new Set(stemIndex.termsOf(`${title} ${text.slice(0, LEAD_CHARACTERS)}`, language));
  return [...terms].flatMap((term) => stemIndex.stems[term] ?? []);
}

/** How grave a story sounds: about 0 for a feature or a match, 1 for routine news, and 2 or more for a disaster. */
export function gravityOf(articles: readonly Document[], model: LinearModel = file.model): number {
  const stemIndex = new StemIndex();
  return meanOf(articles, (article) => linearScore(model, openingStems(article, stemIndex)));
}
