import { DEFAULT_WORDS, type Recipe } from "@mas/pipeline";
import type { Summary } from "@mas/tree";
import type { SummarizeOptions } from "./options.js";
import { BUILT_IN_EXPERTS } from "./recipes.js";

/** Says so when the query or the known documents had no part in the summary. */
export function notesOnUnused(
  { method = "default", query, known = [] }: SummarizeOptions,
  recipe: Recipe | undefined,
): string[] {
  const asked = (recipe?.experts ?? []).flatMap(({ expert, weight }) => (weight > 0 ? [expert] : []));
  // What an added expert reads is not known, so nothing is claimed of it.
  if (method.startsWith("ness2") || asked.some((expert) => !BUILT_IN_EXPERTS.includes(expert))) return [];
  const isAsked = (name: string): boolean => asked.some((expert) => expert.name === name);
  const subject = method === "default" ? "Without focus, the default method" : `The ${method} method`;
  return [
    ...(query?.trim() && !isAsked("focus") && !isAsked("answers") ? [`${subject} ignores the query.`] : []),
    ...(known.length > 0 && !isAsked("focus") ? [`${subject} ignores the known documents.`] : []),
  ];
}

/** Says why, when over half of the budget is unused. */
export function notesOnLength(
  summary: Summary,
  { method = "default", words = DEFAULT_WORDS, sentences }: SummarizeOptions,
): string[] {
  if (method !== "default" || sentences !== undefined || 2 * summary.words >= words) return [];
  return [`The summary uses ${summary.words} of the ${words} words allowed: ${whyShort(summary)}.`];
}

function whyShort({ answered, anythingNew, inputFits }: Summary): string {
  if (answered !== undefined) return "no more bears on the question";
  if (anythingNew !== undefined) return "no more is new";
  if (inputFits) return "the input has no more to tell";
  return "the other sentences repeat it, say little, cannot stand alone or do not fit";
}
