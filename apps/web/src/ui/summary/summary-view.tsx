import { alertsOf, counted } from "@mas/report";
import type { VNode } from "preact";
import { library, type Result, workspace } from "../../state/index.js";
import { Button } from "../controls/button.js";
import { Notices } from "../controls/notice.js";
import { proofOf } from "../why/proof.js";
import { Failure, ProgressLine } from "./activity.js";
import { Choices } from "./choices.js";
import { Exports } from "./exports.js";
import { Lines } from "./line.js";
import { Timeline } from "./timeline.js";

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

export function SummaryView({ isTimeline }: { isTimeline: boolean }): VNode {
  const result = workspace.result.value;
  const isIdle = !workspace.isBusy.value && !workspace.failure.value;
  const title = isTimeline ? "Timeline" : "Summary";
  return (
    <section id="summary" class="summary card" aria-labelledby="summary-title" tabIndex={-1}>
      <header>
        <h2 id="summary-title">{title}</h2>
        <p class="facts" role="status">
          {result && isIdle && <Facts result={result} />}
        </p>
        <ProgressLine />
      </header>
      <Failure />
      <Choices />
      {result && (
        <>
          <Notices kind="verdict" texts={alertsOf(result.summary)} />
          <Notices kind="note" texts={result.summary.notes} reveals={result.choices.length > 0} />
          {isTimeline && <Timeline result={result} />}
          {!isTimeline && <Lines result={result} label="Sentences" positions={[...result.lines.keys()]} />}
          <Exports key={title} summary={result.summary} timeline={isTimeline ? result.timeline : undefined} />
        </>
      )}
      {!result && workspace.isBusy.value && <div class="skeleton" />}
      {!result && isIdle && <NothingToSummarize />}
    </section>
  );
}

function Facts({ result: { summary, request, choices, languages } }: { result: Result }): VNode {
  const { words, language, kind } = summary;
  const used = request.documents.filter(({ id }) => languages.get(id) === language);
  // Beside a question or a warning, a proof about the score would seem to vouch for what is said.
  const hasDoubts = Boolean(request.query) || alertsOf(summary).length + summary.notes.length > 0;
  return (
    <>
      <span>
        {words} of {counted(request.words, "word")}, from {counted(used.length, "document")}
        {language && language !== "en" && `, in ${LANGUAGES.of(language)}`}
        {kind && kind !== "news" && ` (${kind})`}
      </span>{" "}
      {summary.status !== "heuristic" && !hasDoubts && (
        <span class={`badge ${summary.status}`}>{proofOf(summary, choices.length > 0).label}</span>
      )}
    </>
  );
}

export function NothingToSummarize(): VNode {
  if (library.known.value.length > 0) {
    return (
      <p class="placeholder">
        Nothing is new: every document is marked as known. Unmark one, or add a new one.
      </p>
    );
  }
  return (
    <div class="placeholder">
      <p>Drop files or folders anywhere on this page, or add them under Documents.</p>
      <Button text="Load the example" onClick={() => library.loadExample()} />
    </div>
  );
}
