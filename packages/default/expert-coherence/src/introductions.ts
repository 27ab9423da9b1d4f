import { annotationOf, type Cluster, type Reading } from "@mas/experts";
import { isTitle } from "@mas/text";
import {
  type Constraint,
  type Derivation,
  type Forest,
  type ForestNode,
  isWordlike,
  type Sentence,
  type Token,
  type TokenEdit,
} from "@mas/tree";
import { type Mention, mentions } from "./mentions.js";
import { SEVERITY } from "./standing.js";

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
    firstMentions(mentionsOf(cluster, sentence)).map((mention) => ({ ...mention, leaves })),
  );
  const constraints: Constraint[] = [];
  for (const { person, isCentral, isFull, role, start, leaves } of all) {
    const same = all.filter((other) => other.person.surname === person.surname);
    const requires = (anyOf: ForestNode[]): void =>
      void constraints.push({
        kind: "requires",
        node: leaves[start],
        anyOf,
        severity: SEVERITY.lacksContext,
      });
    const inFull = same.filter((other) => other.isFull).map((other) => other.leaves[other.start]);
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
  const words = summary.flatMap(({ nodes, forest }) =>
    nodes.flatMap((node) => (node.kind === "word" ? [forest.sentence.tokens[node.token]] : [])),
  );
  const met = new Set<string>();
  const mended = ({ sentence, edits }: Forest, mention: Mention): TokenEdit | undefined => {
    const { name, surname } = mention.person;
    const made = edits.find(({ end, reason }) => end === mention.end && reason === "name");
    const isKnown =
      met.has(name) || (!mention.isFull && [...met].some((other) => other.split(" ").includes(surname)));
    met.add(name);
    if (!isKnown) return made || mention.isFull ? undefined : introduce(sentence, mention);
    // "Ada Lund" stays whole beside "Bo Lund".
    const isOtherName = ({ tag, text }: Token): boolean =>
      tag === "NNP" && !isTitle(text) && !name.includes(text);
    const hasNamesake = words.some((word, at) => words[at + 1]?.text === surname && isOtherName(word));
    return hasNamesake ? undefined : shorten(sentence, mention, made);
  };
  return new Map(
    summary.map(({ forest, nodes }) => {
      const isKept = ({ start }: Mention): boolean => nodes.includes(forest.leaves[start]);
      const kept = mentionsOf(cluster, forest.sentence).filter(isKept);
      return [forest.sentence.id, kept.flatMap((mention) => mended(forest, mention) ?? [])];
    }),
  );
}
