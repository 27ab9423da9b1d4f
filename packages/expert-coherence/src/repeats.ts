import { isStopWord, stem } from "@mas/text";
import {
  type Constraint,
  type Forest,
  type ForestNode,
  headToken,
  isWordlike,
  objectsOf,
  type Sentence,
  subjectOf,
  type Tree,
} from "@mas/tree";

/** Two sentences tell one fact when this share of the shorter one's content words is in the longer. */
const SAME_FACT = 0.7;
const MIN_SHARED_WORDS = 4;
const LIGHT_VERB = /^(?:be|have|do|say|tell|get|include)$/;
/** These befall their subject, as a passive verb does. */
const UNDERGONE = /^(?:die|collapse|explode|crash|erupt|resign|retire|sink|derail)$/;

function contentOf({ tokens }: Sentence): Set<string> {
  return new Set(
    tokens.filter(({ text }) => isWordlike(text) && !isStopWord(text)).map(({ text }) => stem(text)),
  );
}

/** No fact twice: neither two sentences in nearly the same words, nor two clauses about the same event. */
export function repeatConstraints(forests: readonly Forest[]): Constraint[] {
  return [...similarSentences(forests), ...sameEvents(forests)].map((nodes) => ({
    kind: "excludes",
    nodes,
    severity: Infinity,
  }));
}

function similarSentences(forests: readonly Forest[]): ForestNode[][] {
  const contents = forests.map(({ sentence }) => contentOf(sentence));
  const holders = new Map<string, number[]>();
  // Each group is a set of sentences that are all alike, which bounds the solver's search better than pairs do.
  const groups: number[][] = [];
  for (const [at, words] of contents.entries()) {
    const shared = new Map<number, number>();
    for (const word of words) {
      const earlier = holders.get(word) ?? [];
      for (const other of earlier) shared.set(other, (shared.get(other) ?? 0) + 1);
      holders.set(word, [...earlier, at]);
    }
    const alike = new Set(
      [...shared].flatMap(([other, count]) => {
        const fewest = Math.min(words.size, contents[other].size);
        const isCopy = count === words.size && count === contents[other].size;
        return isCopy || (count >= MIN_SHARED_WORDS && count >= SAME_FACT * fewest) ? [other] : [];
      }),
    );
    if (alike.size === 0) continue;
    const joined = groups.filter((group) => group.every((member) => alike.has(member)));
    for (const group of joined) for (const member of group) alike.delete(member);
    for (const group of joined) group.push(at);
    for (const other of alike) groups.push([other, at]);
  }
  return groups.map((group) => group.map((at) => forests[at].root));
}

function sameEvents(forests: readonly Forest[]): ForestNode[][] {
  const verbs = new Map<string, ForestNode[]>();
  for (const { sentence, leaves } of forests) {
    for (const [event, verb] of eventsOf(sentence))
      verbs.set(event, [...(verbs.get(event) ?? []), leaves[verb]]);
  }
  return [...verbs.values()].filter((nodes) => nodes.length > 1);
}

/** The position of each verb, by its event: the verb, what it was done to, and how many or else by whom. */
function eventsOf({ tokens, tree }: Sentence): Map<string, number> {
  const events = new Map<string, number>();
  const lemmaOf = (phrase?: Tree): string | undefined =>
    phrase && tokens[headToken(phrase)].tag.startsWith("NN") ? tokens[headToken(phrase)].lemma : undefined;
  // "The ship, the Meridian Star," may be told of under either name.
  const namesOf = (phrase?: Tree): string[] => {
    const [first, comma, second] = phrase?.children ?? [];
    const isApposition = first?.label === "NP" && comma?.label === "," && second?.label === "NP";
    return (isApposition ? [first, second] : [phrase]).flatMap((name) => lemmaOf(name) ?? []);
  };
  const visit = (node: Tree, inherited?: Tree): void => {
    const subject = subjectOf(node) ?? (/^(?:VP|S)$/.test(node.label) ? inherited : undefined);
    const verb = node.label === "VP" ? node.children.find(({ label }) => label.startsWith("VB")) : undefined;
    if (verb && !LIGHT_VERB.test(tokens[verb.start].lemma)) {
      const [object] = objectsOf(node);
      const isPassive = !object && verb.label === "VBN";
      const target = isPassive || UNDERGONE.test(tokens[verb.start].lemma) ? subject : object;
      const number =
        target && tokens.slice(target.start, headToken(target)).find(({ tag }) => tag === "CD")?.lemma;
      const details = number ? [number] : target === subject ? [""] : namesOf(subject);
      for (const name of namesOf(target))
        for (const detail of details) events.set(`${tokens[verb.start].lemma} ${name} ${detail}`, verb.start);
    }
    for (const child of node.children) visit(child, subject);
  };
  visit(tree);
  return events;
}
