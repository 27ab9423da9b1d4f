import { CORPORA, type Corpus } from "./corpora.js";

export interface ShippedModel {
  readonly name: string;
  /** The package that ships it. */
  readonly folder: string;
  readonly corpora: readonly Corpus[];
  readonly terms: string;
}

const NIST =
  "NIST's DUC and TAC data, offered for research under NIST's agreement. The articles belong to their news agencies.";
const COMPRESSIONS =
  "Clarke and Lapata's written compression corpus (2008) and the Google sentence compression data (Filippova and Altun, 2013), both published for research. The sentences belong to their publishers.";
const asInThePaper = { corpora: ["tac2009"], terms: NIST } as const;

/** In the order in which they are trained. The parser has a recipe of its own. */
export const SHIPPED_MODELS: readonly ShippedModel[] = [
  { name: "qtsg", folder: "qtsg", ...asInThePaper },
  ...["bigrams", "salience", "style", "lexical"].map((name) => ({
    name,
    folder: `expert-${name}`,
    ...asInThePaper,
  })),
  { name: "fidelity", folder: "expert-fidelity", corpora: [], terms: COMPRESSIONS },
  { name: "concepts", folder: "expert-concepts", corpora: CORPORA, terms: NIST },
  { name: "focus", folder: "expert-focus", corpora: CORPORA, terms: NIST },
  { name: "weights", folder: "summarize", corpora: ["tac2009", "tac2010", "duc2007-update"], terms: NIST },
];

export function pathOf({ folder, name }: ShippedModel): string {
  return `packages/${folder}/models/${name}.json`;
}
