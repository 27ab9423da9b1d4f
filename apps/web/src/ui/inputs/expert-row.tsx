import type { VNode } from "preact";
import type { WeightedExpert } from "../../engine/protocol.js";
import { figure } from "../../format.js";
import type { Settings } from "../../state/settings.js";
import { Switch } from "../controls/switch.js";

/** The slider's first stop is off. It then runs from a sixteenth of the method's own weight to sixteen times it. */
const DOUBLINGS = { min: -4.5, max: 4, step: 0.5 };

interface Props {
  readonly expert: WeightedExpert;
  readonly settings: Settings;
}

export function ExpertRow({ expert, settings }: Props): VNode {
  const { name, description } = expert;
  const { without = [], weights = {} } = settings.tuning.value;
  const middle = expert.weight || 1;
  const weight = without.includes(name) ? 0 : (weights[name] ?? expert.weight);
  const shown = weight > 0 ? figure(weight) : "off";
  const set = (value: number): void => settings.setExpert(name, expert.weight, value);
  return (
    <li>
      <Switch label={name} on={weight > 0} onChange={(on) => set(on ? (weights[name] ?? middle) : 0)} />
      <input
        type="range"
        aria-label={`Weight of ${name}`}
        aria-valuetext={shown}
        {...DOUBLINGS}
        value={Math.max(DOUBLINGS.min, Math.log2(weight / middle))}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          set(valueAsNumber === DOUBLINGS.min ? 0 : middle * 2 ** valueAsNumber)
        }
      />
      <span class="weight">{shown}</span>
      <p class="hint">{description}</p>
    </li>
  );
}
