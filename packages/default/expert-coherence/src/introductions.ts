import { annotationOf, type Cluster, type Reading } from "@mas/experts";
import { isTitle } from "@mas/text";
import {
  type Constraint,
  type Derivation,
  type ForestNode,
  isWordlike,
  type Sentence,
  type TokenEdit,
} from "@mas/tree";
import { type Mention, mentions } from "./mentions.js";
import { CONTEXT_SEVERITY } from "./standing.js";

function mentionsOf(reading: Reading, { id }: Sentence): readonly Mention[] {
  return annotationOf(reading, mentions).get(id) ?? [];
}

/** The edit that gives the mention its full name and, where it has none, the role that its own document gave. */
function introduce(
  { tokens }: Sentence,
  { person, start, end, isFull, role }: Mention,
): TokenEdit | undefined {
  const { name, title, description } = person;
  const hasCourtesy = role === undefined && isTitle(tokens[start - 1]?.text ?? "");
  const place = { start: hasCourtesy ? start - 1 : start, end, reason: "name" };
  const next = tokens[end];
  if (role === undefined && title) return { ...place, text: `${title} ${name}` };
  if (role === undefined && description && /^(?:VB|MD|RB|\.)/.test(next?.tag ?? ""))
    return { ...place, text: `${name}, ${description}${isWordlike(next.text) ? "," : ""}` };
  return isFull ? undefined : { ...place, text: name };
}

function firstMentions(all: readonly Mention[]): Mention[] {
  return all.filter(({ person }, at) => all.findIndex((other) => other.person === person) === at);
}

/** Introduces minor people before solving, so that the words are counted. */
export function introduceMinorPeople(reading: Reading, sentence: Sentence): TokenEdit[] {
  return firstMentions(mentionsOf(reading, sentence)).flatMap((mention) =>
    mention.isCentral ? [] : (introduce(sentence, mention) ?? []),
  );
}

/** A central person's surname needs their full name somewhere, and no name is printed while its only role is cut. */
export function introductionConstraints(cluster: Cluster): Constraint[] {
  const all = cluster.forests.flatMap(({ sentence, leaves }) =>
    firstMentions(mentionsOf(cluster, sentence)).map((mention) => ({
      ...mention,
      leaves,
      node: leaves[mention.start],
    })),
  );
  const constraints: Constraint[] = [];
  for (const { person, isCentral, isFull, role, start, node, leaves } of all) {
    const same = all.filter((other) => other.person.surname === person.surname);
    const requires = (anyOf: ForestNode[]): void =>
      void constraints.push({ kind: "requires", node, anyOf, severity: CONTEXT_SEVERITY });
    const inFull = same.filter((other) => other.isFull).map((other) => other.node);
    // A title cannot be cut from its name, but a description can.
    if (role !== undefined && role !== start - 1)
      requires(isCentral ? same.flatMap((other) => other.leaves[other.role ?? -1] ?? []) : [leaves[role]]);
    if (isCentral && !isFull && inFull.length > 0) requires(inFull);
  }
  return constraints;
}

/** The surname alone, for a person whom the reader has met. */
function shorten({ tokens }: Sentence, mention: Mention, made: TokenEdit | undefined): TokenEdit | undefined {
  const { person, end, isFull, role } = mention;
  if (made) return { ...made, text: person.surname };
  let { start } = mention;
  if (role === start - 1) while (tokens[start - 1]?.tag === "NNP") start--;
  const standsAlone =
    !/^(?:NN|JJ|DT|POS|CD|VBN)/.test(tokens[start - 1]?.tag ?? "") && tokens[start - 1]?.lemma !== "of";
  return isFull && standsAlone && (role === undefined || role < end)
    ? { start, end, text: person.surname, reason: "name" }
    : undefined;
}

/** Gives each person in full at the summary's first mention, and by surname after that. */
export function mendNames(cluster: Cluster, summary: readonly Derivation[]): Map<number, TokenEdit[]> {
  const printed = summary.map(({ forest, nodes }) => ({
    forest,
    kept: mentionsOf(cluster, forest.sentence).filter(({ start }) => nodes.includes(forest.leaves[start])),
  }));
  const words = summary.flatMap(({ nodes, forest }) =>
    nodes.flatMap((node) => (node.kind === "word" ? [forest.sentence.tokens[node.token]] : [])),
  );
  const met = new Set<string>();
  return new Map(
    printed.map(({ forest: { sentence, edits }, kept }) => [
      sentence.id,
      kept.flatMap((mention) => {
        const { name, surname } = mention.person;
        const made = edits.find(({ end, reason }) => end === mention.end && reason === "name");
        const isKnown =
          met.has(name) || (!mention.isFull && [...met].some((other) => other.split(" ").includes(surname)));
        met.add(name);
        if (!isKnown) return made || mention.isFull ? [] : (introduce(sentence, mention) ?? []);
        // "Ada Lund" stays whole beside "Bo Lund".
        const hasNamesake = words.some(
          (word, at) =>
            word.text === surname &&
            words[at - 1]?.tag === "NNP" &&
            !isTitle(words[at - 1].text) &&
            !name.includes(words[at - 1].text),
        );
        return hasNamesake ? [] : (shorten(sentence, mention, made) ?? []);
      }),
    ]),
  );
}
