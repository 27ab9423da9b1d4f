import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";

interface Props<Name extends string> {
  readonly label: string;
  readonly names: readonly Name[];
  readonly current: Signal<Name>;
  /** The current tab's panel. */
  readonly children: ComponentChildren;
}

export function Tabs<Name extends string>({ label, names, current, children }: Props<Name>): VNode {
  const move = (event: KeyboardEvent): void => {
    const at = names.indexOf(current.value);
    const targets: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    if (!(event.key in targets)) return;
    event.preventDefault();
    current.value = names.at(targets[event.key] % names.length) as Name;
    document.getElementById(`tab-${current.value}`)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`tab-${name}`}
            aria-selected={name === current.value}
            tabIndex={name === current.value ? 0 : -1}
            onClick={() => {
              current.value = name;
            }}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="tab-panel" role="tabpanel" aria-labelledby={`tab-${current.value}`}>
        {children}
      </div>
    </>
  );
}
