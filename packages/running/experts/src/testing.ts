import { type Concept, derive, type MasError, printDerivation, type Sentence } from "@mas/tree";
import { consult } from "./consult.js";
import type { Cluster, Expert } from "./contract.js";
import { sampleArticles, sampleCluster, sampleExamples } from "./samples.js";

export { type SampleOptions, sampleArticles, sampleCluster, sampleExamples } from "./samples.js";

/**
 * The checks that every expert must pass, by name. Each throws if it fails, so any test runner will do.
 * The inputs are frozen, so an expert that changes one fails.
 */
export function conformanceTests<Model>(expert: Expert<Model>): [name: string, check: () => void][] {
  const tests = Object.entries(clusters()).map(([name, cluster]): [string, () => void] => [
    `gives the same well-formed answers twice on ${name}`,
    () => demandSame(() => answers(expert, expert.model, cluster), "Its answers differ between two runs"),
  ]);
  const { checkModel, train } = expert;
  if (!checkModel || !train) return tests;
  const reopened = (model: Model): Model => checkModel(JSON.parse(JSON.stringify(model)));
  const training: Record<string, () => void> = {
    "accepts its own model after a trip through JSON": () => void reopened(expert.model),
    "refuses a malformed model"() {
      for (const junk of [null, "model", [1]])
        if (!errorOf(() => checkModel(junk))) throw new Error(`checkModel accepts ${JSON.stringify(junk)}.`);
    },
    "trains repeatably, to a model that it can use"() {
      const examples = frozen(sampleExamples());
      const { model } = demandSame(() => train(examples), "Two trainings give different models");
      answers(expert, reopened(model), clusters()["three articles"]);
    },
    "says so when there is too little data"() {
      if (errorOf(() => train({ clusters: [], compressions: [] }))?.code !== "input")
        throw new Error('With no data, train must throw a MasError("input", …).');
    },
  };
  return [...tests, ...Object.entries(training)];
}

function clusters(): Record<string, Cluster> {
  const articles = sampleArticles();
  const whole = sampleCluster(articles, { date: "2021-03-18" });
  return frozen({
    "three articles": whole,
    "a shortlist": { ...whole, forests: whole.forests.filter((_, at) => at % 3 === 2) },
    "a query and known text": sampleCluster(articles, { query: [articles[0][1]], known: [articles[0][0]] }),
    "one word": sampleCluster([["(NP (NN constructor))"]], { words: 1 }),
    "no word": sampleCluster([["(X (: -) (. ?))"]]),
  });
}

function answers<Model>(expert: Expert<Model>, model: Model, cluster: Cluster): unknown {
  const consultant = consult(expert, model);
  const parsed: Sentence[] = cluster.forests.map((forest) => forest.sentence);
  const earlier: Concept[] = [
    { text: parsed[0].tokens[0].text, weight: 1, occurrences: [{ sentence: parsed[0].id, tokens: [0] }] },
  ];
  const summary = cluster.forests.slice(0, 3).map((forest) => derive(forest));
  const printed = summary.map((derivation) => printDerivation(derivation));
  const early = [consultant.survey(cluster, frozen(earlier)), consultant.edit(cluster, parsed)];
  const advice = consultant.advise(cluster);
  const afterOpener = advice.afterOpener?.(cluster.forests[0]);
  return [
    early,
    advice,
    afterOpener,
    consultant.mend(cluster, summary),
    consultant.conclude(cluster, printed),
  ];
}

function demandSame<Result>(work: () => Result, fault: string): Result {
  const written = (value: Result): string =>
    JSON.stringify(value, (_, part) => (part instanceof Map ? [...part] : part));
  const first = work();
  if (written(first) !== written(work())) throw new Error(`${fault}.`);
  return first;
}

function errorOf(work: () => unknown): Partial<MasError> | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    return error as Partial<MasError>;
  }
}

function frozen<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}
