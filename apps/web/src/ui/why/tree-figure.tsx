import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Fork, Sketch } from "../../engine/sketch.js";
import { layOut, METRICS, type PlacedNode } from "../../trace/layout.js";
import { Button } from "../controls/button.js";
import { useOnChange } from "../controls/hooks.js";
import { Scroller } from "../controls/scroller.js";

/** The figure shrinks this far to fit, and then scrolls. */
const SMALLEST_SCALE = 0.8;

export function TreeFigure({ sketch, title }: { sketch: Sketch; title: string }): VNode {
  const [isWhole, setWhole] = useState(false);
  const { nodes, width, height } = layOut(sketch, isWhole);
  const pane = useOnChange([sketch, isWhole], revealCut);
  const style = { maxWidth: `${width}px`, minWidth: `${width * SMALLEST_SCALE}px` };
  const outline = nodes
    .filter(({ words }) => words.length > 0)
    .map(({ node }) => `${node.kept ? "" : "dropped "}${node.label}: ${node.text}`);
  return (
    <div>
      <div class="heading">
        <h3>{title}</h3>
        <Button look="quiet" text="Show every node" pressed={isWhole} onClick={() => setWhole(!isWhole)} />
      </div>
      <Scroller aria-label={title} class="tree" ref={pane}>
        <svg role="img" aria-label={outline.join("; ")} viewBox={`0 0 ${width} ${height}`} style={style}>
          {nodes.map((placed) => drawn(placed, sketch.forks))}
        </svg>
      </Scroller>
      <p class="hint">Dashed branches were dropped. A number marks a phrase with more than one form.</p>
    </div>
  );
}

/** Scrolls the pane until the first dropped branch is in it. */
function revealCut(pane: HTMLElement): void {
  const cut = pane.querySelector(".dropped .words")?.parentElement?.getBoundingClientRect();
  const frame = pane.getBoundingClientRect();
  if (!cut) return;
  const left = Math.max(cut.right - frame.right + METRICS.row, Math.min(0, cut.left - frame.left));
  const top = Math.max(cut.bottom - frame.bottom + METRICS.line, Math.min(0, cut.top - frame.top));
  pane.scrollBy({ left, top, behavior: "instant" });
}

function drawn({ node, x, y, width, parent, words }: PlacedNode, forks: readonly Fork[]): VNode {
  const spread = node.children.length > 0 ? width / 2 - METRICS.gap : 0;
  const badge = x + (node.label.length * METRICS.character) / 2 + 11;
  return (
    <g class={node.kept ? undefined : "dropped"}>
      {parent && <line x1={parent.x} y1={parent.y + 9} x2={x} y2={y - 9} />}
      <text class="label" x={x} y={y}>
        {node.label}
      </text>
      {words.length > 0 && (
        <polygon points={`${x},${y + 9} ${x - spread},${y + 24} ${x + spread},${y + 24}`} />
      )}
      {words.map((line, at) => (
        <text class="words" x={x} y={y + 35 + at * METRICS.line}>
          {line}
        </text>
      ))}
      {node.fork !== undefined && (
        <g class={forks[node.fork].chosen > 0 ? "fork-number applied" : "fork-number"}>
          <circle cx={badge} cy={y} r={8} />
          <text x={badge} y={y}>
            {node.fork + 1}
          </text>
        </g>
      )}
    </g>
  );
}
