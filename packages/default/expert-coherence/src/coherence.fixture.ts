import { sampleCluster } from "@mas/experts/testing";
import coherence from "./index.js";

export const clause = (subject: string, rest = "(VBD left) (NP (DT the) (NN hall))") =>
  `(S (NP ${subject}) (VP ${rest}) (. .))`;
export const ADA = clause("(NNP Mayor) (NNP Ada) (NNP Lund)", "(VBD opened) (NP (DT the) (NN bridge))");
/** Articles on other things, beside which no word of a test's article is the story's own. */
export const OTHER_NEWS = ["Sheep", "Cows", "Goats", "Deer"].map((animals) => [
  clause(`(NNS ${animals})`, "(VBD grazed)"),
]);

/** A word by its text, and a sentence by its id, such as "#0". */
function nameIn({ forests }, node) {
  const { sentence } = forests.find(({ nodes }) => nodes.includes(node));
  return node.kind === "word" ? sentence.tokens[node.token].text : `#${sentence.id}`;
}

/** Each constraint in words, such as "She requires Lund". */
export function constraintsOn(trees: string[][], keep = (_id: number) => true) {
  const whole = sampleCluster(trees);
  const cluster = { ...whole, forests: whole.forests.filter(({ sentence }) => keep(sentence.id)) };
  const name = (node) => nameIn(cluster, node);
  return coherence
    .advise(cluster, null)
    .constraints.map(({ node, kind, anyOf = [] }) => [name(node), kind, ...anyOf.map(name)].join(" "));
}
