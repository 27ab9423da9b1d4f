import type { Parser } from "../../packages/base/tree/src/index.js";
import { anyLanguage } from "../../packages/default/languages/src/model.js";
import type { Component, LabelledCluster } from "../../packages/running/experts/src/index.js";
import { packagePath } from "../workspace.js";
import { CORPORA, type Corpus, MODERN } from "./corpora.js";
import { cutExamples, guardExamples } from "./deletions.js";

export interface ShippedModel {
  readonly name: string;
  /** The package that ships it. */
  readonly folder: string;
  readonly corpora: readonly Corpus[];
  /** Set if it also learns from the reference summaries in modern/events.jsonl. */
  readonly withEvents?: true;
  readonly terms: string;
  /** Set on those that learn from single sentences, and from no corpus as a whole. */
  readonly labelled?: (parser: Parser) => Promise<LabelledCluster[]>;
  /** Set on those that need no parse. All but "words" also learn from modern/events.jsonl. */
  readonly learnsFrom?: "words" | "briefings" | "marks" | "both";
  /** Set on one that no English method has, so that its name alone does not find it. */
  readonly component?: Component;
}

export const PAPER_EXPERTS = ["bigrams", "salience", "style", "lexical"];

const NIST =
  "NIST's DUC and TAC data, offered for research under NIST's agreement. The articles belong to their news agencies.";
const LABELLED =
  "NIST's DUC and TAC data, offered for research under NIST's agreement; BASIL (Fan et al., 2019), published for research; and Multi-News (Fabbri et al., 2019), for non-commercial research. The articles belong to their publishers. The sentences are model-labelled.";
const EVENTS =
  "Also news collected by Baly et al. (2020; Apache-2.0), NeuS (Lee et al., 2022), WCEP (Gholipour Ghalandari et al., 2020; MIT), Giveme5W1H (Apache-2.0) and ECB+ (Cybulska and Vossen, 2014; CC BY 3.0).";
/** tac2010 is for measuring. */
const NIST_FOR_TRAINING = CORPORA.filter((corpus) => corpus !== "tac2010");
const fromEditing = { corpora: [...NIST_FOR_TRAINING, ...MODERN], terms: `${LABELLED} ${EVENTS}` };
const fromDeletions = { ...fromEditing, corpora: [] };
const fromWords = { corpora: NIST_FOR_TRAINING, terms: NIST, learnsFrom: "words" } as const;
const asInThePaper = { corpora: ["tac2009"], terms: NIST } as const;

/** These are trained first, in this order, each by a script under scripts/. The parser has a recipe of its own. */
export const TRAINING_SCRIPTS: Readonly<Record<string, readonly [script: string, ...args: string[]]>> = {
  statements: ["train-readers.ts", "statements"],
  notices: ["train-readers.ts", "notices"],
  frequencies: ["train-frequencies.ts"],
  gravity: ["train-gravity.ts"],
  relevance: ["train-relevance.ts"],
  figures: ["statements/train.ts", "figures"],
  entailment: ["statements/train.ts", "entailment"],
  kinds: ["train-kinds.ts"],
};

/** Those that `trainModel` trains, in order. */
export const SHIPPED_MODELS: readonly ShippedModel[] = [
  {
    name: "qtsg",
    folder: "qtsg",
    corpora: ["tac2009", "duc2006", "duc2007-update"],
    withEvents: true,
    terms: `${NIST} Also Baly et al. (2020; Apache-2.0) with AllSides' summaries by way of NeuS (Lee et al., 2022), and WCEP (Gholipour Ghalandari et al., 2020; MIT). Those articles belong to their publishers.`,
  },
  ...PAPER_EXPERTS.map((name) => ({ name, folder: `expert-${name}`, ...asInThePaper })),
  // Without tac2010, which it is measured on.
  { name: "facts", folder: "facts", corpora: ["tac2009", "duc2007-update", ...MODERN], terms: LABELLED },
  { name: "guards", folder: "guards", ...fromDeletions, labelled: guardExamples },
  { name: "cuts", folder: "expert-trimming", ...fromDeletions, labelled: cutExamples },
  { name: "concepts", folder: "expert-concepts", ...fromWords },
  { name: "focus", folder: "expert-focus", ...fromWords },
  { name: "worth", folder: "expert-worth", ...fromEditing, learnsFrom: "briefings" },
  { name: "judge", folder: "drafts", ...fromEditing, learnsFrom: "marks" },
  { name: "languages", folder: "languages", ...fromEditing, learnsFrom: "both", component: anyLanguage },
];

export function pathOf({ folder, name }: ShippedModel): string {
  return `${packagePath(folder)}/models/${name}.json`;
}
