import type { Annotator, Component, Expander, Expert, Orderer, Writer } from "@mas/experts";

export interface WeightedExpert {
  readonly expert: Expert;
  /** Multiplies the expert's scores, and is the power to which its factors are raised. At zero it is not asked. */
  readonly weight: number;
}

/** A method of summarizing, as data. */
export interface Recipe {
  /** It becomes the summary's `method`. */
  readonly name: string;
  readonly experts: readonly WeightedExpert[];
  /** Without one, sentences stay whole. */
  readonly expander?: Expander;
  /** Without one, the solver's choice is printed. */
  readonly writer?: Writer;
  /** Orders the solver's choice. The default is `inTimeOrder`. */
  readonly orderer?: Orderer;
  /** Annotators to run besides those that the experts need. */
  readonly annotators?: readonly Annotator[];
  /**
   * Whether to parse only the sentences with the most to offer. With a writer, `narrow` parses little more than
   * those of its best rough drafts.
   */
  readonly shortlist?: boolean | "narrow";
  /** Whether an input that fits the budget is printed whole, unless there is a query or known text. */
  readonly keepsShortInput?: boolean;
  /** What a good sentence earns here. An expert that declares a `unit` is scaled to it. The default is `SCORE_UNIT`. */
  readonly unit?: number;
}

/** The annotators that these need, each once, and each after those that it needs itself. */
export function annotatorsFor(components: readonly Pick<Component, "needs">[]): Annotator[] {
  const byName = new Map<string, Annotator>();
  const entered = new Set<string>();
  const visit = (annotator: Annotator): void => {
    if (entered.has(annotator.name)) return;
    entered.add(annotator.name);
    annotator.needs?.forEach(visit);
    byName.set(annotator.name, annotator);
  };
  for (const { needs } of components) needs?.forEach(visit);
  return [...byName.values()];
}

/** Everything in a recipe that may have a model, each after what it needs: the order in which to train them. */
export function componentsOf({ experts, expander, writer, annotators }: Recipe): Component[] {
  const users = [expander ?? [], experts.map(({ expert }) => expert), writer ?? []].flat();
  return [...annotatorsFor([{ needs: annotators }, ...users]), ...users];
}
