import { isLeaf, isWordlike, type Sentence, subtrees } from "@mas/tree";
import { type Gap, gapsOf, lostGovernors } from "./gaps.js";

/**
 * A gap from the start of one phrase to the start of a later one of the same kind, which then takes its place:
 * "arrested {the brother of} Holt". Such a line reads well and is nearly always false, so it is an example for training.
 */
export function randomSplice(sentence: Sentence, random: () => number): Gap | undefined {
  const phrases = subtrees(sentence.tree).filter(
    (node) =>
      !isLeaf(node) && /^(?:NP|VP|PP)$/.test(node.label) && isWordlike(sentence.tokens[node.start].text),
  );
  const pick = <Item>(items: readonly Item[]): Item | undefined => items[Math.floor(random() * items.length)];
  const first = pick(phrases);
  const second =
    first && pick(phrases.filter(({ label, start }) => label === first.label && start > first.start));
  if (!second) return undefined;
  const [gap] = gapsOf(sentence, (at) => at < first.start || at >= second.start);
  // A conjunct or an apposition may stand for its neighbour, and a statement for the clause that reports it.
  const changesPlace = (orphan: number): boolean => {
    const steps = [orphan, ...lostGovernors(gap, orphan)].slice(0, -1).map((word) => gap.links[word].role);
    return steps.some(
      (role) => role === "object" || role === "adjunct" || (role === "subject" && orphan >= gap.end),
    );
  };
  const changesSubject = gap.dropped.some((at) => gap.links[at].role === "subject") && first.label === "VP";
  return changesSubject || gap.orphans.some(changesPlace) ? gap : undefined;
}
