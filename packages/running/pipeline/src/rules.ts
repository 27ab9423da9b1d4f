import { remembered } from "@mas/experts";
import type { Constraint, ForestNode } from "@mas/tree";
import type { Form } from "./forms.js";

/** What the constraints ask of a draft that has this form. */
interface Demands {
  /** Whether it breaks an `excludes` by itself. */
  isImpossible: boolean;
  /** The forms that it cannot be printed with. */
  readonly rivals: Set<Form>;
  /** For each `requires` that it does not meet by itself, the forms that do. */
  readonly needs: Set<Form>[];
}

/** A line that leans on an earlier sentence of its document comes after it, and directly after its neighbour. */
function serves(draft: readonly Form[], provider: number, needy: number): boolean {
  const [given, needing] = [draft[provider].sentence, draft[needy].sentence];
  if (given.document !== needing.document || given.id > needing.id) return true;
  return given.id === needing.id - 1 ? provider === needy - 1 : provider < needy;
}

/** Tells whether a draft of these forms keeps every `requires` and `excludes`. */
export function ruleCheck(
  forms: readonly Form[],
  constraints: readonly Constraint[],
): (draft: readonly Form[]) => boolean {
  const holders = new Map<ForestNode, Form[]>();
  for (const constraint of constraints) {
    if (constraint.kind === "excludes") for (const node of constraint.nodes) holders.set(node, []);
    if (constraint.kind === "requires")
      for (const node of [constraint.node, ...constraint.anyOf]) holders.set(node, []);
  }
  for (const form of forms) for (const node of form.nodes) holders.get(node)?.push(form);
  const holdersOf = (node: ForestNode): Form[] => holders.get(node) as Form[];
  const demandsOf = remembered((_: Form): Demands => ({ isImpossible: false, rivals: new Set(), needs: [] }));
  for (const constraint of constraints) {
    if (constraint.kind === "requires") {
      const providers = new Set(constraint.anyOf.flatMap(holdersOf));
      for (const form of holdersOf(constraint.node))
        if (!providers.has(form)) demandsOf(form).needs.push(providers);
    } else if (constraint.kind === "excludes") {
      const all = [...new Set(constraint.nodes)].flatMap(holdersOf);
      for (const [at, form] of all.entries()) {
        demandsOf(form).isImpossible ||= all.indexOf(form) !== at;
        for (const other of all) if (other !== form) demandsOf(form).rivals.add(other);
      }
    }
  }
  return (draft) =>
    draft.every((form, at) => {
      const { isImpossible, rivals, needs } = demandsOf(form);
      return (
        !isImpossible &&
        !draft.some((other) => rivals.has(other)) &&
        needs.every((providers) =>
          draft.some((other, place) => providers.has(other) && serves(draft, place, at)),
        )
      );
    });
}
