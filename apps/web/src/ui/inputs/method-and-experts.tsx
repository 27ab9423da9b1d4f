import type { Method } from "@mas/summarize";
import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import type { WeightedExpert } from "../../engine/protocol.js";
import { METHOD_FACTS, METHOD_NAMES } from "../../state/methods.js";
import type { Settings } from "../../state/settings.js";
import type { Workspace } from "../../state/workspace.js";
import { Button } from "../controls/button.js";
import { Fold } from "../controls/fold.js";
import { figure } from "../format.js";

const ROLES: Readonly<Record<string, string>> = {
  bigrams: "Word pairs that many documents share",
  salience: "Phrases that summaries tend to keep",
  style: "Sentences that read like a summary",
  lexical: "Words that summaries avoid",
  concepts: "What a person's summary would mention",
  focus: "The query, and what you already know",
  fidelity: "Cuts that keep the meaning",
  coherence: "Clear names, dates and references",
};

/** A weight's slider runs from a sixteenth of the method's own weight to sixteen times it. */
const DOUBLINGS = { min: -4, max: 4, step: 0.5 };

export function MethodAndExperts({ workspace }: { readonly workspace: Workspace }): VNode {
  const { settings, experts, steerable } = workspace;
  const { method, extractive, without, weights } = settings;
  const changed = extractive.value || without.value.length + Object.keys(weights.value).length > 0;
  const { label, description } = METHOD_FACTS[method.value];
  return (
    <Fold title="Method" note={changed ? `${label}, adjusted` : label}>
      <select
        aria-label="Method"
        value={method.value}
        onChange={(event) => settings.useMethod(event.currentTarget.value as Method)}
      >
        {METHOD_NAMES.map((name) => (
          <option key={name} value={name}>
            {METHOD_FACTS[name].label}
          </option>
        ))}
      </select>
      <p class="hint">{description}</p>
      {steerable.value && (
        <>
          {method.value !== "icsi" && (
            <Switch
              label="Shorten sentences"
              on={!extractive.value}
              onChange={(on) => {
                extractive.value = !on;
              }}
            />
          )}
          <h3 class="eyebrow">Experts and their weights</h3>
          <ul class="experts">
            {experts.value.map((expert) => (
              <ExpertRow key={expert.name} expert={expert} settings={settings} />
            ))}
          </ul>
          {changed && (
            <Button icon={RotateCcw} onClick={() => settings.resetExperts()}>
              Reset the experts
            </Button>
          )}
        </>
      )}
    </Fold>
  );
}

function ExpertRow({
  expert,
  settings,
}: {
  readonly expert: WeightedExpert;
  readonly settings: Settings;
}): VNode {
  const { name } = expert;
  const on = !settings.without.value.includes(name);
  const weight = settings.weights.value[name] ?? expert.weight;
  const usual = expert.weight || 1;
  return (
    <li>
      <Switch label={name} on={on} onChange={(next) => settings.switchExpert(name, next)} />
      <input
        type="range"
        aria-label={`Weight of ${name}`}
        aria-valuetext={figure(weight)}
        disabled={!on}
        {...DOUBLINGS}
        value={Math.max(DOUBLINGS.min, Math.log2(weight / usual))}
        onInput={(event) => settings.weighExpert(name, usual * 2 ** event.currentTarget.valueAsNumber)}
      />
      <span class="weight">{on ? figure(weight) : "off"}</span>
      <p class="hint">{ROLES[name]}</p>
    </li>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

function Switch({ label, on, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
