import type { VNode } from "preact";
import { isEnglishNews, type WeightedExpert } from "../../engine/protocol.js";
import { figure } from "../../format.js";
import { settings, workspace } from "../../state/index.js";
import { Switch } from "../controls/switch.js";

/** The slider's first stop is off. It then runs from a sixteenth of the method's own weight to sixteen times it. */
const DOUBLINGS = { min: -4.5, max: 4, step: 0.5 };

export function Experts(): VNode {
  const summary = workspace.result.value?.summary;
  return (
    <details class="expert-settings">
      <summary>Experts and their weights</summary>
      {summary && !isEnglishNews(summary) && (
        <p class="hint">These are for English news. Not all of them have a part in this summary.</p>
      )}
      <ul class="experts">{workspace.experts.value.map(rowOf)}</ul>
    </details>
  );
}

function rowOf({ name, description, weight: usual }: WeightedExpert): VNode {
  const { without = [], weights = {} } = settings.tuning.value;
  const middle = usual || 1;
  const weight = without.includes(name) ? 0 : (weights[name] ?? usual);
  const shown = weight > 0 ? figure(weight) : "off";
  const set = (value: number): void => settings.setExpert(name, usual, value);
  const slide = (stop: number): void => set(stop === DOUBLINGS.min ? 0 : middle * 2 ** stop);
  return (
    <li key={name}>
      <Switch label={name} on={weight > 0} onChange={(on) => set(on ? (weights[name] ?? middle) : 0)} />
      <input
        type="range"
        aria-label={`Weight of ${name}`}
        aria-valuetext={shown}
        {...DOUBLINGS}
        value={Math.max(DOUBLINGS.min, Math.log2(weight / middle))}
        onInput={(event) => slide(event.currentTarget.valueAsNumber)}
      />
      <span class="weight">{shown}</span>
      <p class="hint">{description}</p>
    </li>
  );
}
