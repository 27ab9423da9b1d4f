import type { Sketch, SketchNode } from "../engine/sketch.js";

/** In pixels. The figure is set in a monospaced font, so that text can be measured by counting. */
export const METRICS = { character: 6.7, gap: 10, row: 40, line: 14, badge: 36 };
const LINE_LENGTH = 14;

export interface PlacedNode {
  readonly node: SketchNode;
  /** The middle of its label. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly parent?: { readonly x: number; readonly y: number };
  /** The lines of words under a leaf or a folded phrase. */
  readonly words: readonly string[];
}

export interface Layout {
  readonly nodes: readonly PlacedNode[];
  readonly width: number;
  readonly height: number;
}

/** Unless `whole` is set, a phrase with nothing to show inside is folded into a triangle, as linguists do. */
export function layOut({ root, forks }: Sketch, whole: boolean): Layout {
  const rewritten = (node: SketchNode): boolean =>
    !node.kept || (node.fork !== undefined && forks[node.fork].chosen > 0) || node.children.some(rewritten);
  const folded = (node: SketchNode, depth: number): boolean =>
    !whole &&
    (!node.kept || (!rewritten(node) && (depth > 2 || node.text.length <= 2 * LINE_LENGTH) && depth > 0));

  const place = (node: SketchNode, left: number, depth: number): PlacedNode[] => {
    const y = (depth + 0.5) * METRICS.row;
    const words = node.children.length === 0 || folded(node, depth) ? wrap(node.text) : [];
    const labelWidth = node.label.length * METRICS.character + (node.fork === undefined ? 0 : METRICS.badge);
    const least = Math.max(labelWidth, ...words.map((line) => line.length * METRICS.character)) + METRICS.gap;
    if (words.length > 0) return [{ node, x: left + least / 2, y, width: least, words }];

    let right = left;
    const branches = node.children.map((child) => {
      const branch = place(child, right, depth + 1);
      right += branch[0].width;
      return branch;
    });
    const shift = Math.max(0, least - (right - left)) / 2;
    const x = (branches[0][0].x + branches[branches.length - 1][0].x) / 2;
    const below = branches.flatMap(([top, ...rest]) => [{ ...top, parent: { x, y } }, ...rest]);
    return [{ node, x, y, width: right - left + 2 * shift, words }, ...below].map((placed) =>
      moved(placed, shift),
    );
  };

  const nodes = place(root, METRICS.gap, 0);
  const bottoms = nodes.map(({ y, words }) => y + METRICS.row + words.length * METRICS.line);
  return { nodes, width: nodes[0].width + 2 * METRICS.gap, height: Math.max(...bottoms) };
}

function moved(placed: PlacedNode, by: number): PlacedNode {
  const { x, parent } = placed;
  return { ...placed, x: x + by, parent: parent && { ...parent, x: parent.x + by } };
}

function wrap(text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && longer.length <= LINE_LENGTH) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
