import { inReadingOrder, judge } from "@mas/drafts";
import answers from "@mas/expert-answers";
import bigrams from "@mas/expert-bigrams";
import coherence from "@mas/expert-coherence";
import concepts from "@mas/expert-concepts";
import dates from "@mas/expert-dates";
import facts from "@mas/expert-facts";
import focus from "@mas/expert-focus";
import lexical from "@mas/expert-lexical";
import salience from "@mas/expert-salience";
import style from "@mas/expert-style";
import trimming, { trimmer } from "@mas/expert-trimming";
import worth, { picker } from "@mas/expert-worth";
import type { Component, Expert } from "@mas/experts";
import { componentsOf, type Recipe, type WeightedExpert } from "@mas/pipeline";
import { grammarExpander } from "./grammar.js";
import type { Method } from "./options.js";

const unweighted = (expert: Expert): WeightedExpert => ({ expert, weight: 1 });

const MA_ILP: Recipe = {
  name: "ma-ilp",
  experts: [bigrams, salience, style, lexical].map(unweighted),
  expander: grammarExpander(),
  unit: bigrams.unit,
};

const ICSI: Recipe = { name: "icsi", experts: [{ expert: bigrams, weight: 1 }], unit: bigrams.unit };

const DEFAULT: Recipe = {
  name: "default",
  experts: [concepts, worth, focus, answers, trimming, dates, coherence, facts].map(unweighted),
  expander: trimmer,
  writer: judge,
  orderer: inReadingOrder,
  annotators: [picker],
  keepsShortInput: true,
  shortlist: "narrow",
};

/** The solver's draft alone. Plain counts of word pairs join the learned concepts, and `worth` only picks the opener. */
const COVERAGE: Recipe = {
  ...DEFAULT,
  name: "coverage",
  experts: [
    { expert: bigrams, weight: 0.5 },
    ...DEFAULT.experts.map((each) => (each.expert === worth ? { ...each, weight: 0.1 } : each)),
  ],
  writer: undefined,
  shortlist: true,
};

export const RECIPES: Readonly<Partial<Record<Method, Recipe>>> = {
  default: DEFAULT,
  coverage: COVERAGE,
  "ma-ilp": MA_ILP,
  icsi: ICSI,
};

/** Every expert that a method uses. */
export const BUILT_IN_EXPERTS: readonly Expert[] = [
  ...new Set([...MA_ILP.experts, ...DEFAULT.experts].map(({ expert }) => expert)),
];

/** Every annotator, expander and expert that a method uses, each after those that it needs. */
export const BUILT_IN_COMPONENTS: readonly Component[] = [
  ...new Map(
    [MA_ILP, DEFAULT]
      .flatMap(componentsOf)
      // Some experts have no model and share a name with an annotator that has one. Only the annotator is listed.
      .filter((each) => each !== facts && each !== worth)
      .map((each) => [each.name, each]),
  ).values(),
];
