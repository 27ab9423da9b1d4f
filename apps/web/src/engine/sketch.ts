import {
  type ChoiceNode,
  type Derivation,
  type ForestNode,
  isLeaf,
  type PhraseNode,
  type Sentence,
  type Tree,
} from "@mas/tree";

/** A node of the source's parse tree, with what became of it. */
export interface SketchNode {
  readonly label: string;
  /** The source's words under it. */
  readonly text: string;
  /** Whether any of those words is in the summary, as it is or through a substitute. */
  readonly kept: boolean;
  /** The position in `Sketch.forks` of the choice that the solver had here. */
  readonly fork?: number;
  readonly children: readonly SketchNode[];
}

/** A phrase that could take several forms. */
export interface Fork {
  readonly label: string;
  /** The source's own form comes first, and has no rule. */
  readonly forms: readonly { readonly rule?: string; readonly text: string }[];
  readonly chosen: number;
}

/** A derivation, cut down to what the "why" view draws. */
export interface Sketch {
  readonly root: SketchNode;
  readonly forks: readonly Fork[];
}

export function sketchOf({ forest: { sentence }, nodes }: Derivation): Sketch {
  const taken = new Set(nodes);
  const choices = nodes.filter((node): node is ChoiceNode => node.kind === "choice");
  const chosenAt = (choice: ChoiceNode): number => choice.options.findIndex((option) => taken.has(option));
  // A substitute may stand for several tokens.
  const words = nodes.flatMap((node) => (node.kind === "word" ? [node.tree] : []));

  // One phrase can hold two choices in a row. The drawing points to one that changed something.
  const forkOf = new Map<Tree, number>();
  for (const [at, choice] of choices.entries()) {
    if (!forkOf.has(choice.tree) || chosenAt(choice) > 0) forkOf.set(choice.tree, at);
  }
  const draw = (tree: Tree): SketchNode => {
    const children = tree.children.map(draw);
    const kept = isLeaf(tree)
      ? words.some(({ start, end }) => start <= tree.start && tree.start < end)
      : children.some((child) => child.kept);
    return { label: tree.label, text: sourceText(sentence, tree), kept, fork: forkOf.get(tree), children };
  };
  return {
    root: draw(sentence.tree),
    forks: choices.map((choice) => ({
      label: choice.tree.label,
      forms: choice.options.map((form) => ({ rule: form.rewrite?.rule, text: formText(sentence, form) })),
      chosen: chosenAt(choice),
    })),
  };
}

function sourceText({ text, start, tokens }: Sentence, tree: Tree): string {
  return text.slice(tokens[tree.start].start - start, tokens[tree.end - 1].end - start);
}

/** The words of one form, with no further rewrite under it. */
function formText({ tokens }: Sentence, form: PhraseNode): string {
  const print = (node: ForestNode): string => {
    if (node.kind === "choice") return print(node.options[0]);
    if (node.kind === "phrase") return node.children.map(print).join("");
    const token = tokens[node.token];
    const joined = tokens[node.token - 1]?.end === token.start;
    return `${joined ? "" : " "}${node.substitute ?? token.text}`;
  };
  return print(form).trim();
}
