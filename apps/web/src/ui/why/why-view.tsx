import type { SummaryConcept } from "@mas/tree";
import type { VNode } from "preact";
import { figure } from "../../format.js";
import { Scroller } from "../controls/scroller.js";
import type { InspectorProps } from "../selection.js";
import { Drafts } from "./drafts.js";
import { Forks } from "./forks.js";
import { proofOf } from "./proof.js";
import { Scores } from "./scores.js";
import { TreeFigure } from "./tree-figure.js";

export function WhyView({ workspace, result }: InspectorProps): VNode {
  const { summary, sketches, choices, experts } = result;
  const at = workspace.selectedLine.value;
  const proof = proofOf(summary, choices.length > 0);
  return (
    <Scroller label="Reasons" class="why">
      <p class="proof">
        <strong>{proof.label}.</strong> {proof.detail}
      </p>
      <Drafts {...{ workspace, result }} />
      {at < 0 && <p class="hint">Choose a sentence of the summary to see its tree and its scores.</p>}
      {sketches[at] && (
        <>
          <TreeFigure sketch={sketches[at]} title={`Parse tree of sentence ${at + 1}`} />
          <Forks forks={sketches[at].forks} />
        </>
      )}
      <Scores sentences={summary.sentences} at={at} experts={experts} />
      <Concepts title="Concepts covered" concepts={summary.concepts.filter(({ covered }) => covered)} />
      <Concepts title="Concepts missed" concepts={summary.concepts.filter(({ covered }) => !covered)} />
    </Scroller>
  );
}

interface ConceptsProps {
  readonly title: string;
  readonly concepts: readonly SummaryConcept[];
}

function Concepts({ title, concepts }: ConceptsProps): VNode | null {
  if (concepts.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul class="concepts" aria-label={title}>
        {concepts.map(({ text, weight, covered }) => (
          <li class={covered ? "covered" : "missed"}>
            {text} <span class="unseen">with weight </span>
            <small>{figure(weight)}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
