import { type Cluster, type Consultant, consult } from "@mas/experts";
import { facts } from "@mas/facts";
import { guards } from "@mas/guards";
import { consider, modelFor, type Prepared, prepare, type RunOptions } from "@mas/pipeline";
import { resolveDays } from "@mas/text";
import { type Forest, printSentence } from "@mas/tree";
import { withoutCopies } from "./copies.js";
import { remarksOn } from "./remarks.js";
import { rulesFor } from "./rules.js";

/** What an editor is given, and what its answer is checked against. */
export interface Brief {
  /** All that the editor sees. */
  readonly text: string;
  /** Sentence n of the text is that of the nth forest. */
  readonly cluster: Cluster;
  /** They finish the summary: its years and names, its evidence, and whether it answers the query. */
  readonly experts: readonly Consultant[];
  /** With known documents: false when nothing is new, so that there is nothing to edit. */
  readonly anythingNew?: boolean;
}

/** Room for the year, which is put in once the order is known. */
const RESERVED_WORDS = 1;

/** The recipe's shortlist, with the rules and the budget. */
export async function writeBrief(
  prepared: Prepared,
  options: Pick<RunOptions, "signal" | "onProgress"> = {},
): Promise<Brief> {
  const { reading, recipe, parser, models } = prepared;
  // The editor makes its own cuts, and is told the facts whichever experts the recipe has.
  const forEditor = {
    ...recipe,
    expander: undefined,
    annotators: [...(recipe.annotators ?? []), facts, guards],
  };
  const { signal, onProgress } = options;
  const considered = await consider(await prepare(reading, forEditor, { parser, models }), {
    signal,
    onProgress,
  });
  const cluster = {
    ...considered,
    forests: withoutCopies(considered.forests.map((each) => withoutYears(each, considered))),
  };
  const experts = recipe.experts
    .filter(({ weight }) => weight > 0)
    .map(({ expert }) => consult(expert, modelFor(expert, prepared.models)));
  const words = Math.max(1, cluster.words - RESERVED_WORDS);
  const parts = [
    rulesFor(words),
    ...wishesOf(cluster),
    ...articlesOf(cluster),
    `Now give your lines: at most ${words} words in all, not counting the numbers.`,
  ];
  const findings = cluster.known.length > 0 ? experts.map((expert) => expert.conclude(cluster, [])) : [];
  const anythingNew = findings.findLast((each) => each.anythingNew !== undefined)?.anythingNew;
  return { text: parts.join("\n\n"), cluster, experts, anythingNew };
}

/** Takes the years out of the dates. The solver reserves room for one in each sentence, but only one is printed. */
function withoutYears(forest: Forest, { documents }: Cluster): Forest {
  const { sentence, edits } = forest;
  const days = resolveDays(sentence, documents.find(({ id }) => id === sentence.document)?.date);
  const plain = edits.map(
    (edit) =>
      (edit.reason === "date" && days.find(({ start, end }) => start === edit.start && end === edit.end)) ||
      edit,
  );
  return { ...forest, edits: plain };
}

/** The sentence as the editor sees it, with our own edits made. */
export function shown({ sentence, edits }: Forest): string {
  return printSentence(sentence, edits).text;
}

function wishesOf({ query, known }: Cluster): string[] {
  const question = query.map((sentence) => printSentence(sentence).text).join(" ");
  return [
    question !== "" &&
      `The reader asks: ${question}\nOpen with the answer, and leave out what does not bear on it. If no sentence answers, give the closest.`,
    known.length > 0 &&
      "The reader has seen earlier reports. Tell what is new, and leave out what is marked as known unless the news needs it.",
  ].filter((wish) => wish !== false);
}

/** The sentences under their articles, the oldest article first. No title, file name or link is given. */
function articlesOf(cluster: Cluster): string[] {
  const remarks = remarksOn(cluster);
  const rows = new Map<string, string[]>();
  for (const [at, forest] of cluster.forests.entries()) {
    const { document, id, index } = forest.sentence;
    const follows = index > 0 && cluster.forests[at - 1]?.sentence.id === id - 1;
    const all = [...(index === 0 ? ["lead"] : follows ? [`follows ${at}`] : []), ...remarks[at]];
    const row = `[${at + 1}] ${shown(forest)}${all.length > 0 ? ` {${all.join("; ")}}` : ""}`;
    rows.set(document, [...(rows.get(document) ?? []), row]);
  }
  return cluster.documents
    .filter(({ id }) => rows.has(id))
    .toSorted((a, b) => (a.date ?? "").localeCompare(b.date ?? ""))
    .map(({ id, date }) =>
      [date ? `Article of ${date}:` : "Undated article:", ...(rows.get(id) ?? [])].join("\n"),
    );
}
