export { type Copies, copies, type Source } from "./copies.js";
export { compareStatements, type Verdict } from "./entailment/compare.js";
export { facts } from "./facts.js";
export { keyOf as termKey } from "./reading/words.js";
export type * from "./table.js";
export { contentStems, type Usage, type Vocabulary, vocabulary } from "./vocabulary.js";
