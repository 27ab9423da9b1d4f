import { alertsOf, counted } from "@mas/report";
import type { Method } from "@mas/summarize";
import { useSignalEffect } from "@preact/signals";
import { ArrowRight } from "lucide-preact";
import type { VNode } from "preact";
import { engine } from "../../engine/client.js";
import { navigation, settings, workspace } from "../../state/index.js";
import { METHOD_FACTS } from "../../state/methods.js";
import { isAdjusted } from "../../state/settings.js";
import { Button } from "../controls/button.js";
import { useLatest } from "../controls/hooks.js";
import { ErrorNotice, Notices } from "../controls/notice.js";
import { proofOf } from "../why/proof.js";

interface Props {
  readonly method: Method;
  /** Gets the reason why the reference cannot be scored, which belongs beside the reference. */
  readonly onRefusal: (reason: string) => void;
}

export function MethodCard({ method, onRefusal }: Props): VNode {
  const { label, description } = METHOD_FACTS[method];
  const made = useLatest(async (cancelled) => {
    const request = workspace.requestFor(method);
    return (await engine.run((remote) => remote.summarize(request), cancelled)).summary;
  });
  const scored = useLatest(async (cancelled) => {
    const [summary, reference] = [made.value.result, settings.reference.value.trim()];
    if (summary && reference) return engine.run((remote) => remote.rouge(summary.text, reference), cancelled);
  });
  useSignalEffect(() => void (scored.value.error && onRefusal(scored.value.error)));
  const { result: summary, error } = made.value;
  const use = (): void => {
    settings.method.value = method;
    navigation.go("summary");
  };
  return (
    <article class="method card" aria-label={label} aria-busy={!summary && !error}>
      <h3>
        {label}
        {isAdjusted(settings.tuningOf(method)) && <span class="hint"> as you adjusted it</span>}
      </h3>
      <p class="hint">{description}</p>
      {scored.value.result && (
        <dl class="rouge">
          {Object.entries(scored.value.result).map(([name, recall]) => (
            <div>
              <dt class="eyebrow">{name}</dt>
              <dd>{(recall * 100).toFixed(1)}</dd>
            </div>
          ))}
        </dl>
      )}
      {error && <ErrorNotice>{error}</ErrorNotice>}
      {!summary && !error && <div class="skeleton" />}
      {summary && (
        <>
          <Notices kind="verdict" texts={alertsOf(summary)} />
          <Notices kind="note" texts={summary.notes} />
          <p class="prose" dir="auto" lang={summary.language}>
            {summary.text}
          </p>
          <footer class="heading">
            <span class="hint">
              {counted(summary.words, "word")} · {proofOf(summary).label}
            </span>
            <Button look="quiet" icon={ArrowRight} text="Use" label={`Use ${label}`} onClick={use} />
          </footer>
        </>
      )}
    </article>
  );
}
