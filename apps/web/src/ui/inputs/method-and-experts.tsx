import type { Method } from "@mas/summarize";
import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { isEnglishNews } from "../../engine/protocol.js";
import { METHOD_FACTS, METHOD_NAMES } from "../../state/methods.js";
import { isAdjusted } from "../../state/settings.js";
import type { Workspace } from "../../state/workspace.js";
import { Button } from "../controls/button.js";
import { Fold } from "../controls/fold.js";
import { Switch } from "../controls/switch.js";
import { ExpertRow } from "./expert-row.js";

export function MethodAndExperts({ workspace }: { readonly workspace: Workspace }): VNode {
  const { settings, experts, steerable, result } = workspace;
  const { method, tuning } = settings;
  const adjusted = isAdjusted(tuning.value);
  const { without = [], weights = {} } = tuning.value;
  const names = experts.value.map(({ name }) => name);
  const tuned = new Set([...without, ...Object.keys(weights)]);
  const gone = names.length > 0 ? [...tuned].filter((name) => !names.includes(name)) : [];
  const { label, description } = METHOD_FACTS[method.value];
  return (
    <Fold title="Method" note={adjusted ? `${label}, adjusted` : label}>
      <select
        aria-label="Method"
        value={method.value}
        onChange={(event) => {
          method.value = event.currentTarget.value as Method;
        }}
      >
        {METHOD_NAMES.map((name) => (
          <option key={name} value={name}>
            {METHOD_FACTS[name].label}
          </option>
        ))}
      </select>
      <p class="hint">{description}</p>
      {steerable.value && method.value !== "icsi" && (
        <Switch
          label="Shorten sentences"
          on={!tuning.value.extractive}
          onChange={(on) => settings.tune({ extractive: !on })}
        />
      )}
      {steerable.value && (
        <details class="expert-settings">
          <summary>Experts and their weights</summary>
          {result.value && !isEnglishNews(result.value.summary) && (
            <p class="hint">These are for English news. Not all of them have a part in this summary.</p>
          )}
          <ul class="experts">
            {experts.value.map((expert) => (
              <ExpertRow key={expert.name} expert={expert} settings={settings} />
            ))}
          </ul>
        </details>
      )}
      {gone.length > 0 && (
        <p class="hint">
          This method no longer has {gone.join(", ")}, so your setting for {gone.length > 1 ? "them" : "it"}{" "}
          has no effect.
        </p>
      )}
      {adjusted && (
        <Button icon={RotateCcw} onClick={() => settings.resetExperts()}>
          Reset the experts
        </Button>
      )}
      <a class="hint licences" href="./THIRD-PARTY-NOTICES.txt" target="_blank" rel="noreferrer">
        Licences of the libraries and fonts
      </a>
    </Fold>
  );
}
