import type { Progress } from "@mas/summarize";
import type { VNode } from "preact";
import { library, workspace } from "../../state/index.js";
import { Button } from "../controls/button.js";
import { ErrorNotice } from "../controls/notice.js";

/** In the order in which they run. */
const STAGES: Readonly<Record<Progress["stage"], string>> = {
  split: "Finding sentences",
  survey: "Finding concepts",
  parse: "Parsing",
  rewrite: "Listing rewrites",
  advise: "Asking the experts",
  solve: "Solving",
  print: "Writing",
};

export function ProgressLine(): VNode | null {
  const [reading, progress] = [library.reading.value, workspace.progress.value];
  if (reading) return bar("Reading files", reading.done / reading.total);
  if (!progress) return null;
  if (progress === "starting") return bar(workspace.result.value ? "Starting" : "Loading the models", 0);
  const { stage, done, total } = progress;
  const order = Object.keys(STAGES);
  return bar(STAGES[stage], (order.indexOf(stage) + done / Math.max(total, 1)) / order.length);
}

function bar(label: string, share: number): VNode {
  return (
    <label class="progress">
      {label}…
      <progress value={share || 0} />
    </label>
  );
}

export function Failure(): VNode | null {
  if (!workspace.failure.value) return null;
  return (
    <ErrorNotice>
      <p>{workspace.failure.value}</p>
      {workspace.result.value && <p>The summary below is from before this change.</p>}
      <Button text="Try again" onClick={workspace.retry} />
    </ErrorNotice>
  );
}
