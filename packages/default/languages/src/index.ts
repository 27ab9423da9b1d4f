import { inReadingOrder, judge } from "@mas/drafts";
import worth, { type Picker, picker } from "@mas/expert-worth";
import { type Annotator, type Expert, type Reading, SCORE_UNIT } from "@mas/experts";
import { copies } from "@mas/facts";
import type { Recipe } from "@mas/pipeline";
import manifest from "../package.json" with { type: "json" };
import { countedConcepts, heaviest, scaled } from "./concepts.js";
import { focusIn, focusOn } from "./focus.js";
import { masked } from "./mask.js";
import { anyLanguage } from "./model.js";
import { factsIn } from "./statements.js";

export { bearingsIn } from "./focus.js";

function conceptsIn(language: string): Expert<null> {
  return {
    name: "concepts",
    version: manifest.version,
    description: "The words and pairs that the sources share and put first",
    unit: SCORE_UNIT,
    model: null,
    needs: [copies],
    survey(reading) {
      const factorOf = focusOn(reading, language);
      const focused = countedConcepts(reading, language)
        .map((concept) => ({ ...concept, weight: concept.weight * factorOf(concept) }))
        .sort((a, b) => b.weight - a.weight);
      return { concepts: scaled(heaviest(focused, reading)) };
    },
  };
}

async function maskedPicker(reading: Reading, language: string): Promise<Picker> {
  const own = masked(reading, language);
  const inner = await picker.annotate(own, anyLanguage.model.picker, []);
  return {
    ...inner,
    articles: (count) => inner.articles(count).map((all) => all.map(({ id }) => reading.sentences[id])),
    profiles: (lines) =>
      inner.profiles(lines.map(({ sentence }) => ({ sentence: own.sentences[sentence.id] }))),
  };
}

/** The default method for a language that `withLanguages` has loaded. A user's English models play no part in it. */
export function recipeIn(language: string): Recipe {
  // Under the picker's name, it stands in for it with the experts, the orderer and the judge.
  const standIn: Annotator<Picker, null> = {
    name: picker.name,
    version: manifest.version,
    model: null,
    annotate: (reading) => maskedPicker(reading, language),
  };
  const experts = [conceptsIn(language), worth, focusIn(language), factsIn(language)];
  return {
    name: "default",
    experts: experts.map((expert) => ({ expert, weight: 1 })),
    annotators: [standIn],
    writer: { ...judge, model: anyLanguage.model.judge, checkModel: undefined },
    orderer: inReadingOrder,
    keepsShortInput: true,
    shortlist: true,
  };
}
