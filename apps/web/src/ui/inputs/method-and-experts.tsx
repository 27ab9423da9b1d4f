import { RotateCcw } from "lucide-preact";
import type { TargetedEvent, VNode } from "preact";
import { settings, workspace } from "../../state/index.js";
import { METHOD_FACTS, METHOD_NAMES } from "../../state/methods.js";
import { isAdjusted } from "../../state/settings.js";
import { Button } from "../controls/button.js";
import { Fold } from "../controls/fold.js";
import { Switch } from "../controls/switch.js";
import { Experts } from "./experts.js";

export function MethodAndExperts(): VNode {
  const method = settings.method.value;
  const { label, description, steerable } = METHOD_FACTS[method];
  const { extractive, without = [], weights = {} } = settings.tuning.value;
  const adjusted = isAdjusted(settings.tuning.value);
  const names = workspace.experts.value.map(({ name }) => name);
  const tuned = new Set([...without, ...Object.keys(weights)]);
  const gone = names.length > 0 ? [...tuned].filter((name) => !names.includes(name)) : [];
  const choose = ({ currentTarget }: TargetedEvent<HTMLSelectElement>): void => {
    settings.method.value = METHOD_NAMES[currentTarget.selectedIndex];
  };
  return (
    <Fold title="Method" note={adjusted ? `${label}, adjusted` : label}>
      <select aria-label="Method" value={method} onChange={choose}>
        {METHOD_NAMES.map((name) => (
          <option value={name}>{METHOD_FACTS[name].label}</option>
        ))}
      </select>
      <p class="hint">{description}</p>
      {steerable && method !== "icsi" && (
        <Switch
          label="Shorten sentences"
          on={!extractive}
          onChange={(on) => settings.tune({ extractive: !on })}
        />
      )}
      {steerable && <Experts />}
      {gone.length > 0 && (
        <p class="hint">
          This method no longer has {gone.join(", ")}, so your setting for {gone.length > 1 ? "them" : "it"}{" "}
          has no effect.
        </p>
      )}
      {adjusted && (
        <Button icon={RotateCcw} text="Reset the experts" onClick={() => settings.resetExperts()} />
      )}
      <a class="hint licences" href="./THIRD-PARTY-NOTICES.txt" target="_blank" rel="noreferrer">
        Licences of the libraries and fonts
      </a>
    </Fold>
  );
}
