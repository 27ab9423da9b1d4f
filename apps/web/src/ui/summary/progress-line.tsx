import type { Progress } from "@mas/summarize";
import type { VNode } from "preact";
import type { Workspace } from "../../state/workspace.js";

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

export function ProgressLine({ workspace }: { readonly workspace: Workspace }): VNode | null {
  const [reading, activity] = [workspace.library.reading.value, workspace.activity.value];
  if (reading) return <Bar label="Reading files" share={reading.done / reading.total} />;
  if (activity.state !== "working") return null;
  if (!activity.progress)
    return <Bar label={workspace.result.value ? "Starting" : "Loading the models"} share={0} />;
  const { stage, done, total } = activity.progress;
  const order = Object.keys(STAGES);
  return (
    <Bar label={STAGES[stage]} share={(order.indexOf(stage) + done / Math.max(total, 1)) / order.length} />
  );
}

function Bar({ label, share }: { readonly label: string; readonly share: number }): VNode {
  return (
    <label class="progress">
      {label}…
      <progress value={share || 0} />
    </label>
  );
}
