import type { Summary } from "@mas/tree";
import type { VNode } from "preact";
import { figure } from "../../format.js";
import { type Result, workspace } from "../../state/index.js";
import { Scroller } from "../controls/scroller.js";
import { Drafts } from "./drafts.js";
import { Forks } from "./forks.js";
import { proofOf } from "./proof.js";
import { Scores } from "./scores.js";
import { TreeFigure } from "./tree-figure.js";

export function WhyView({ result }: { result: Result }): VNode {
  const { summary, sketches, choices, experts } = result;
  const at = workspace.selectedLine.value;
  const proof = proofOf(summary, choices.length > 0);
  return (
    <Scroller aria-label="Reasons" class="why">
      <p class="proof">
        <strong>{proof.label}.</strong> {proof.detail}
      </p>
      <Drafts summary={summary} />
      {at < 0 && <p class="hint">Choose a sentence of the summary to see its tree and its scores.</p>}
      {sketches[at] && <TreeFigure sketch={sketches[at]} title={`Parse tree of sentence ${at + 1}`} />}
      {sketches[at] && <Forks forks={sketches[at].forks} />}
      <Scores sentences={summary.sentences} at={at} experts={experts} />
      <Concepts kind="covered" summary={summary} />
      <Concepts kind="missed" summary={summary} />
    </Scroller>
  );
}

function Concepts({ kind, summary }: { kind: "covered" | "missed"; summary: Summary }): VNode | null {
  const concepts = summary.concepts.filter(({ covered }) => covered === (kind === "covered"));
  if (concepts.length === 0) return null;
  return (
    <div>
      <h3>Concepts {kind}</h3>
      <ul class="concepts" aria-label={`Concepts ${kind}`}>
        {concepts.map(({ text, weight }) => (
          <li class={kind}>
            {text} <span class="unseen">with weight </span>
            <small>{figure(weight)}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
