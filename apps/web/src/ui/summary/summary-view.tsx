import { alertsOf } from "@mas/report";
import type { VNode } from "preact";
import { count } from "../../format.js";
import type { Result, Workspace } from "../../state/workspace.js";
import { Button } from "../controls/button.js";
import { Notes, Verdicts } from "../controls/notice.js";
import { proofOf } from "../why/proof.js";
import { Choices } from "./choices.js";
import { Exports } from "./exports.js";
import { Failure } from "./failure.js";
import { Lines } from "./line.js";
import { ProgressLine } from "./progress-line.js";
import { Timeline } from "./timeline.js";

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

interface Props {
  readonly workspace: Workspace;
  readonly view: "summary" | "timeline";
}

export function SummaryView({ workspace, view }: Props): VNode {
  const { library } = workspace;
  const [result, activity] = [workspace.result.value, workspace.activity.value];
  const busy = workspace.isBusy.value;
  return (
    <section id="summary" class="summary card" aria-labelledby="summary-title" tabIndex={-1}>
      <header>
        <h2 id="summary-title">{view === "timeline" ? "Timeline" : "Summary"}</h2>
        <p class="facts" role="status">
          {result && !busy && activity.state === "idle" && <Facts result={result} />}
        </p>
        <ProgressLine workspace={workspace} />
      </header>
      <Failure workspace={workspace} />
      <Choices workspace={workspace} />
      {result && (
        <>
          <Verdicts texts={alertsOf(result.summary)} />
          <Notes texts={result.summary.notes} reveals={result.choices.length > 0} />
          {view === "timeline" ? (
            <Timeline workspace={workspace} result={result} />
          ) : (
            <Lines {...{ workspace, result }} label="Sentences" positions={[...result.lines.keys()]} />
          )}
          <Exports
            key={view}
            summary={result.summary}
            timeline={view === "timeline" ? result.timeline : undefined}
            library={library}
          />
        </>
      )}
      {!result && busy && <div class="skeleton" />}
      {!result && !busy && activity.state === "idle" && <NothingToSummarize workspace={workspace} />}
    </section>
  );
}

function Facts({ result: { summary, request, choices, languages } }: { readonly result: Result }): VNode {
  // Beside a question or a warning, a proof about the score would seem to vouch for what is said.
  const hasDoubts = Boolean(request.query) || alertsOf(summary).length + summary.notes.length > 0;
  return (
    <>
      <span>
        {summary.words} of {count(request.words, "word")}, from{" "}
        {count(
          request.documents.filter(({ id }) => languages.get(id) === summary.language).length,
          "document",
        )}
        {summary.language && summary.language !== "en" && `, in ${LANGUAGES.of(summary.language)}`}
        {summary.kind && summary.kind !== "news" && ` (${summary.kind})`}
      </span>{" "}
      {summary.status !== "heuristic" && !hasDoubts && (
        <span class={`badge ${summary.status}`}>{proofOf(summary, choices.length > 0).label}</span>
      )}
    </>
  );
}

export function NothingToSummarize({ workspace: { library } }: { readonly workspace: Workspace }): VNode {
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
      <Button onClick={() => library.loadExample()}>Load the example</Button>
    </div>
  );
}
