import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Manifest } from "../../packages/base/tree/src/index.js";
import lexical from "../../packages/papers/expert-lexical/src/index.js";
import salience from "../../packages/papers/expert-salience/src/index.js";
import style from "../../packages/papers/expert-style/src/index.js";
import { describeRule, type Rule, shippedGrammar } from "../../packages/papers/qtsg/src/index.js";
import type { LinearModel } from "../../packages/running/experts/src/index.js";
import { pathOf, SHIPPED_MODELS } from "../data/shipped-models.js";
import { packagePath, ROOT } from "../workspace.js";
import { type Blocks, table } from "./blocks.js";

type Published = Readonly<Record<string, number>>;

const TABLE_1: Published = {
  "from first sentence in document": 1.21,
  "contains proper nouns": 0.73,
  "contains nouns": 0.68,
  "from first paragraph": 0.57,
  "from first three sentences": 0.53,
  "contains numbers": 0.51,
  "contains pronouns": -0.5,
  "contains money": 0.32,
};
const TABLE_2: Published = {
  "word count less than 10": -1.04,
  "word count less than 20": -0.83,
  question: -0.3,
  quotation: -0.3,
  "personal pronouns": -0.14,
};
const TABLE_3: Published = {
  say: -1.63,
  go: -1.52,
  last: -1.69,
  get: -1.05,
  tell: -1.62,
  come: -1.17,
  know: -1.27,
  monday: -1.35,
  think: -1.46,
  next: -0.99,
  spokesman: -1.36,
};
/** As `describeRule` writes them. The paper's eleventh rule stands for every extraction of a clause. */
const FIGURE_1 = [
  "NP → NP PP ⇒ NP",
  "NP → NP VP ⇒ NP",
  "NP → NP SBAR ⇒ NP",
  "NP → NP₁ , NP₂ ⇒ NP₁",
  "NP → NP₁ CC NP₂ ⇒ NP₁",
  "NP → NNP₁ NNP₂ ⇒ NNP₂",
  "NP → DT JJ NN ⇒ DT NN",
  "VP → VP₁ CC VP₂ ⇒ VP₁",
  "VP → VP₁ CC VP₂ ⇒ VP₂",
  "VP → VP₁ , CC VP₂ ⇒ VP₁",
  "S → NP VP ⇒ NP VP .",
  "S → ADVP , NP VP ⇒ NP VP",
];

function weightTable(published: Published, { weights }: LinearModel): string {
  const features = [...new Set([...Object.keys(published), ...Object.keys(weights)])];
  return table(
    ["Feature", "Paper", "Ours"],
    features.map((name) => [name, published[name]?.toFixed(2) ?? "–", weights[name]?.toFixed(2) ?? "–"]),
  );
}

/** How often the paper's rule was seen, and the openings or heads to which we narrow it. */
function ourForms(description: string): [number | string, string] {
  const isForm = (rule: Rule): boolean =>
    describeRule({ ...rule, opening: undefined, heads: undefined }).replace(/ in .*? →/, " →") ===
    description;
  const forms = shippedGrammar.rules.filter(isForm);
  if (forms.length === 0) return ["–", "–"];
  const limits = forms.flatMap(({ opening, heads }) => heads ?? opening ?? []);
  return [Math.max(...forms.map(({ count }) => count)), [...new Set(limits)].join(", ") || "any"];
}

function modelCards(): string {
  const rows = SHIPPED_MODELS.map((model) => {
    const json = readFileSync(join(ROOT, pathOf(model)), "utf8");
    const { trainedOn, scores }: Manifest = JSON.parse(json);
    const measured = Object.entries(scores).map(
      ([name, value]) => `${name} ${Number.isInteger(value) ? value : value.toPrecision(3)}`,
    );
    const link = `[\`${model.name}\`](../${packagePath(model.folder)}/README.md)`;
    return [link, trainedOn.join(", "), Math.ceil(json.length / 1000), measured.join(", ")];
  });
  return table(["Model", "Trained on", "Size, kB", "Measured in training"], rows);
}

/** The shipped models, beside the first paper's. */
export async function learnedFigures(): Promise<Blocks> {
  const lexemes = Object.entries(TABLE_3).map(([word, published]) => {
    const ours = lexical.model.lexemes[word];
    const cells = [ours?.ratio.toFixed(2), ours?.source, ours?.summary];
    return [word, published.toFixed(2), ...cells.map((cell) => cell ?? "–")];
  });
  return {
    "table-1": weightTable(TABLE_1, salience.model),
    "table-2": weightTable(TABLE_2, style.model),
    "table-3": table(["Lexeme", "Paper's L(w)", "Our L(w)", "In our sources", "In our summaries"], lexemes),
    "figure-1": table(
      ["The paper's rule", "Clusters that show it", "Opening or head that it needs"],
      FIGURE_1.map((rule) => [`\`${rule}\``, ...ourForms(rule)]),
    ),
    models: modelCards(),
  };
}
