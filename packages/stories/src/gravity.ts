import { type LinearModel, linearScore } from "@mas/experts";
import type { Document } from "@mas/tree";
import file from "../models/gravity.json" with { type: "json" };
import { Vocabulary } from "./terms.js";

const LEAD_CHARACTERS = 300;

/** The stems of an article's title and lead. */
export function openingStems({ title = "", text, language }: Document, vocabulary: Vocabulary): string[] {
  const terms = new Set(vocabulary.termsOf(`${title} ${text.slice(0, LEAD_CHARACTERS)}`, language));
  return [...terms].flatMap((term) => vocabulary.stems[term] ?? []);
}

/** How grave a story sounds: about 0 for a feature or a match, 1 for routine news, and 2 or more for a disaster. */
export function gravityOf(articles: readonly Document[], model: LinearModel = file.model): number {
  const vocabulary = new Vocabulary();
  const grades = articles.map((article) => linearScore(model, openingStems(article, vocabulary)));
  return grades.reduce((sum, grade) => sum + grade, 0) / grades.length;
}
