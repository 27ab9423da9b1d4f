import { type Quote, remarksOn } from "@mas/report";
import type { Summary } from "@mas/tree";
import type { VNode } from "preact";
import type { Result } from "../../state/index.js";
import { Passages } from "./evidence.js";
import { Lines } from "./line.js";

const CHANGED = "Reported that day, and changed since";

/** The summary's sentences under their days, in the order of events, and the earlier values of its figures under theirs. */
export function Timeline({ result }: { result: Result }): VNode {
  const { summary, timeline, citations } = result;
  const earlier = earlierReports(summary);
  const dayOf = ({ document }: Quote): string | undefined => citations.get(document)?.date;
  const labels = [...timeline.map(({ label }) => label), ...earlier.flatMap((quote) => dayOf(quote) ?? [])];
  const isUndated = summary.documents.every(({ date }) => !date);
  const day = (label: string): VNode => {
    const positions = timeline.flatMap((entry) => (entry.label === label ? entry.sentences : []));
    const quotes = earlier.filter((quote) => dayOf(quote) === label);
    return (
      <li key={label}>
        <h3>{label}</h3>
        {positions.length > 0 && <Lines {...{ result, label, positions }} />}
        {quotes.length > 0 && <Passages kind="superseded" title={CHANGED} {...{ result, quotes }} />}
      </li>
    );
  };
  return (
    <>
      {isUndated && labels.length > 0 && (
        <p class="hint timeline-hint">
          These documents have no dates, so a day such as “Tuesday” cannot be placed.
        </p>
      )}
      <ol class="timeline" aria-label="Days">
        {[...new Set(labels)].sort().map(day)}
      </ol>
    </>
  );
}

/** Each passage once, with all of its values that have changed. */
function earlierReports(summary: Summary): Quote[] {
  const byPlace = new Map<string, Quote>();
  for (const { kind, quotes } of summary.sentences.flatMap((sentence) => remarksOn(sentence, summary))) {
    for (const quote of kind === "superseded" ? quotes : []) {
      const place = `${quote.start} ${quote.document}`;
      const values = new Set([byPlace.get(place)?.value, quote.value].filter(Boolean));
      byPlace.set(place, { ...quote, value: [...values].join(" · ") });
    }
  }
  return [...byPlace.values()];
}
