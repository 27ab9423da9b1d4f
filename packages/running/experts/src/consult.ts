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
import { perObject } from "./remembered.js";

type Edits = ReadonlyMap<number, readonly TokenEdit[]>;

/** An expert bound to its model. Every step exists, and every answer has been checked. */
export interface Consultant {
  survey(reading: Reading, others: readonly Concept[]): Survey;
  edit(reading: Reading, parsed: readonly Sentence[]): Edits;
  advise(cluster: Cluster, surveyed?: readonly Concept[]): Advice;
  mend(cluster: Cluster, summary: readonly Derivation[]): Edits;
  conclude(cluster: Cluster, printed: readonly PrintedSentence[]): Findings;
}

const nodesOf = perObject(({ forests }: Cluster) => new Set(forests.flatMap(({ nodes }) => nodes)));

/** The error for a fault in outside code: `problem`, then the first line of what was thrown. */
export function expertError(problem: string, cause: unknown): MasError {
  const [detail] = (cause instanceof Error ? cause.message : String(cause)).split("\n");
  return new MasError("expert", `${problem}: ${detail.replace(/\.$/, "")}.`, { cause });
}

/** Whatever the expert throws or gets wrong becomes a `MasError` that names it. */
export function consult<Model>(expert: Expert<Model>, model: Model = expert.model): Consultant {
  const blame = <Result>(fault: string, work: () => Result): Result => {
    try {
      return work();
    } catch (cause) {
      throw expertError(`The expert "${expert.name}" ${fault}`, cause);
    }
  };
  const checked = <Answer>(step: string, work: () => Answer, check: (answer: Answer) => void): Answer => {
    const answer = blame(`failed in ${step}()`, work);
    // An async step is refused below. Its rejection must not also bring the process down.
    if (answer instanceof Promise) answer.catch(() => undefined);
    blame(`gave a malformed answer from ${step}()`, () => check(answer));
    return answer;
  };
  /** Undefined, if the expert lacks the step. */
  const ask = <Step extends keyof Consultant>(
    step: Step,
    given: Parameters<Required<Expert<Model>>[Step]>,
    check: (answer: ReturnType<Consultant[Step]>) => void,
  ): ReturnType<Consultant[Step]> | undefined => {
    const work = expert[step];
    return work && checked(step, () => Reflect.apply(work, expert, given), check);
  };
  blame("is malformed", () => checkExpert(expert));
  return {
    survey: (reading, others) =>
      ask("survey", [reading, model, others], (survey) => checkSurvey(survey, reading)) ?? {},
    edit: (reading, parsed) =>
      ask("edit", [reading, parsed, model], (edits) => checkEdits(edits, reading)) ?? new Map(),
    advise(cluster, surveyed) {
      const advice = ask("advise", [cluster, model, surveyed], (given) =>
        checkAdvice(given, cluster, nodesOf(cluster)),
      );
      const afterOpener = advice?.afterOpener;
      if (!afterOpener) return advice ?? {};
      const check = (scores: ReadonlyMap<ForestNode, number>): void => checkScores(scores, nodesOf(cluster));
      return { ...advice, afterOpener: (opener) => checked("afterOpener", () => afterOpener(opener), check) };
    },
    mend: (cluster, summary) =>
      ask("mend", [cluster, summary, model], (edits) => checkEdits(edits, cluster)) ?? new Map(),
    conclude: (cluster, printed) =>
      ask("conclude", [cluster, printed, model], (found) => checkFindings(found, printed.length)) ?? {},
  };
}
