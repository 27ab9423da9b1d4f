import { alertsOf } from "@mas/report";
import type { Method } from "@mas/summarize";
import type { Summary } from "@mas/tree";
import { type Signal, useSignalEffect } from "@preact/signals";
import { ArrowRight } from "lucide-preact";
import type { VNode } from "preact";
import type { RougeScores } from "../../engine/protocol.js";
import { count, inLanguage } from "../../format.js";
import { METHOD_FACTS } from "../../state/methods.js";
import { isAdjusted } from "../../state/settings.js";
import type { Workspace } from "../../state/workspace.js";
import { Button } from "../controls/button.js";
import { ErrorNotice, Notes, Verdicts } from "../controls/notice.js";
import { useLatest } from "../controls/use-latest.js";
import { proofOf } from "../why/proof.js";

interface Props {
  readonly workspace: Workspace;
  readonly method: Method;
  /** Gets the reason why the reference cannot be scored, which belongs beside the reference. */
  readonly refusal: Signal<string | undefined>;
  readonly onUse: () => void;
}

export function MethodCard({ workspace, method, refusal, onUse }: Props): VNode {
  const { engine, settings } = workspace;
  const { label, description } = METHOD_FACTS[method];
  const made = useLatest<Summary>(async (cancelled) => {
    const { summary } = await engine.summarize(workspace.requestFor(method), cancelled);
    return summary;
  });
  const scored = useLatest<RougeScores | undefined>(async (cancelled) => {
    const [summary, reference] = [made.value.result, settings.reference.value.trim()];
    return summary && reference ? engine.rouge(summary.text, reference, cancelled) : undefined;
  });
  const [summary, scores] = [made.value.result, scored.value.result];
  const { error } = made.value;
  useSignalEffect(() => {
    if (scored.value.error) refusal.value = `The reference cannot be scored. ${scored.value.error}`;
  });
  return (
    <article class="method card" aria-label={label} aria-busy={!summary && !error}>
      <h3>
        {label}
        {isAdjusted(settings.tuningOf(method)) && <span class="hint"> as you adjusted it</span>}
      </h3>
      <p class="hint">{description}</p>
      {scores && (
        <dl class="rouge">
          <Recall name="ROUGE-2" value={scores.rouge2} />
          <Recall name="ROUGE-SU4" value={scores.rougeSU4} />
        </dl>
      )}
      {error && <ErrorNotice>{error}</ErrorNotice>}
      {!summary && !error && <div class="skeleton" />}
      {summary && (
        <>
          <Verdicts texts={alertsOf(summary)} />
          <Notes texts={summary.notes} />
          <p class="prose" {...inLanguage(summary.language)}>
            {summary.text}
          </p>
          <footer class="heading">
            <span class="hint">
              {count(summary.words, "word")} · {proofOf(summary).label}
            </span>
            <Button look="quiet" icon={ArrowRight} label={`Use ${label}`} onClick={onUse}>
              Use
            </Button>
          </footer>
        </>
      )}
    </article>
  );
}

function Recall({ name, value }: { readonly name: string; readonly value: number }): VNode {
  return (
    <div>
      <dt class="eyebrow">{name}</dt>
      <dd>{(value * 100).toFixed(1)}</dd>
    </div>
  );
}
