import {
  type Advice,
  type Concept,
  type Derivation,
  type ForestNode,
  MasError,
  type PrintedSentence,
  type Sentence,
  type TokenEdit,
} from "@mas/tree";
import type { Cluster, Expert, Findings, Reading, Survey } from "./contract.js";
import { checkAdvice, checkEdits, checkExpert, checkFindings, checkScores, checkSurvey } from "./faults.js";

type Edits = ReadonlyMap<number, readonly TokenEdit[]>;

/** An expert bound to its model. Every step exists, and every answer has been checked. */
export interface Consultant {
  survey(reading: Reading, others: readonly Concept[]): Survey;
  edit(reading: Reading, parsed: readonly Sentence[]): Edits;
  advise(cluster: Cluster, surveyed?: readonly Concept[]): Advice;
  mend(cluster: Cluster, summary: readonly Derivation[]): Edits;
  conclude(cluster: Cluster, printed: readonly PrintedSentence[]): Findings;
}

const nodesByCluster = new WeakMap<Cluster, ReadonlySet<ForestNode>>();

function nodesOf(cluster: Cluster): ReadonlySet<ForestNode> {
  const nodes = nodesByCluster.get(cluster) ?? new Set(cluster.forests.flatMap((forest) => forest.nodes));
  nodesByCluster.set(cluster, nodes);
  return nodes;
}

/** Whatever the expert throws or gets wrong becomes a `MasError` that names it. */
export function consult<Model>(expert: Expert<Model>, model: Model = expert.model): Consultant {
  const blame = <Result>(fault: string, work: () => Result): Result => {
    try {
      return work();
    } catch (cause) {
      const detail = (cause instanceof Error ? cause.message : String(cause))
        .split("\n")[0]
        .replace(/\.$/, "");
      throw new MasError("expert", `The expert "${expert.name}" ${fault}: ${detail}.`, { cause });
    }
  };
  const ask = <Answer>(step: string, work: () => Answer, check: (answer: Answer) => void): Answer => {
    const answer = blame(`failed in ${step}()`, work);
    // An async step is refused below. Its rejection must not also bring the process down.
    if (answer instanceof Promise) answer.catch(() => undefined);
    blame(`gave a malformed answer from ${step}()`, () => check(answer));
    return answer;
  };
  blame("is malformed", () => checkExpert(expert));
  return {
    survey: (reading, others) =>
      ask(
        "survey",
        () => (expert.survey ? expert.survey(reading, model, others) : {}),
        (survey) => checkSurvey(survey, reading),
      ),
    edit: (reading, parsed) =>
      ask<Edits>(
        "edit",
        () => (expert.edit ? expert.edit(reading, parsed, model) : new Map()),
        (edits) => checkEdits(edits, reading),
      ),
    advise(cluster, surveyed) {
      const advice = ask<Advice>(
        "advise",
        () => (expert.advise ? expert.advise(cluster, model, surveyed) : {}),
        (given) => checkAdvice(given, cluster, nodesOf(cluster)),
      );
      const { afterOpener } = advice;
      if (!afterOpener) return advice;
      const check = (scores: ReadonlyMap<ForestNode, number>): void => checkScores(scores, nodesOf(cluster));
      return { ...advice, afterOpener: (opener) => ask("afterOpener", () => afterOpener(opener), check) };
    },
    mend: (cluster, summary) =>
      ask<Edits>(
        "mend",
        () => (expert.mend ? expert.mend(cluster, summary, model) : new Map()),
        (edits) => checkEdits(edits, cluster),
      ),
    conclude: (cluster, printed) =>
      ask(
        "conclude",
        () => (expert.conclude ? expert.conclude(cluster, printed, model) : {}),
        (findings) => checkFindings(findings, printed.length),
      ),
  };
}
