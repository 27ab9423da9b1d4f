import { counted } from "@mas/report";
import { Check } from "lucide-preact";
import type { VNode } from "preact";
import type { Fork } from "../../engine/sketch.js";

/** The forms that each numbered phrase of the tree could take. Those where a rule was applied start open. */
export function Forks({ forks }: { forks: readonly Fork[] }): VNode {
  return (
    <div>
      <h3>Rewrites</h3>
      {forks.length === 0 && <p class="hint">No rewrite was on offer for this sentence.</p>}
      {forks.map(({ label, forms, chosen }, at) => (
        <details key={forms} class="fork" open={chosen > 0}>
          <summary>
            <span class={chosen > 0 ? "fork-number applied" : "fork-number"}>{at + 1}</span>
            <code>{label}</code>
            <span class="clipped">{forms[0].text}</span>
            <span class="hint">{counted(forms.length, "form")}</span>
          </summary>
          <ul>
            {forms.map(({ rule, text }, position) => (
              <li class={position === chosen ? "chosen" : undefined}>
                {position === chosen && <Check size={15} role="img" aria-label="Chosen" />}
                <code>{rule ?? "As in the source"}</code>
                <span>{text}</span>
              </li>
            ))}
          </ul>
        </details>
      ))}
    </div>
  );
}
