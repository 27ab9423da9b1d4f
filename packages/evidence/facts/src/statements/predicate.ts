import { speechKind } from "@mas/text";
import { headToken, isLeaf, type Sentence, type Tree } from "@mas/tree";

const COPULA = /^(?:be|become|remain|have)$/;

/**
 * The token that says what happened, among those that are kept: the main verb, or what a copula ascribes. It looks past
 * auxiliaries and attributions: in "police said that he plans to resign" it is "resign".
 */
export function predicateOf(
  { tree, tokens }: Sentence,
  isKept: (token: number) => boolean = () => true,
): number | undefined {
  const survives = (node: Tree): boolean =>
    isLeaf(node) ? isKept(node.start) : node.children.some(survives);
  const first = (node: Tree, label: RegExp): Tree | undefined =>
    node.children.find((child) => label.test(child.label) && survives(child));
  const descend = (node: Tree): number | undefined => {
    const verb = node.label === "VP" ? first(node, /^(?:VB|MD|TO)/) : undefined;
    if (!verb) {
      const [phrase, clause] = [first(node, /^VP$/), first(node, /^(?:S|SINV|SBAR)$/)];
      // In "It burst, police said" the statement comes before its attribution.
      const isAttribution = !phrase || speechKind(tokens[headToken(phrase)].lemma) !== undefined;
      const isFronted =
        clause && (!phrase || (clause.label !== "SBAR" && tokens[clause.start].tag !== "VBG"));
      return (isAttribution && isFronted ? descend(clause) : undefined) ?? (phrase && descend(phrase));
    }
    const { lemma } = tokens[verb.start];
    const next = node.children.find((child) => child.start >= verb.end && !/^(?:RB|ADVP)$/.test(child.label));
    const complement =
      first(node, /^VP$/) ??
      (speechKind(lemma) ? first(node, /^(?:S|SBAR)$/) : next?.label === "S" ? next : undefined);
    const ascribed = COPULA.test(lemma) ? first(node, /^(?:ADJP|NP)$/) : undefined;
    return (
      (complement && survives(complement) ? descend(complement) : undefined) ??
      (ascribed ? headToken(ascribed) : verb.start)
    );
  };
  return descend(tree);
}
