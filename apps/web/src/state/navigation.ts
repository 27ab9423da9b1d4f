// Where this tab is. It is kept in the browser's history, for Back, Forward and a reload.
import { batch, effect, signal } from "@preact/signals";

export type View = "summary" | "timeline" | "comparison";

/** Which stories the user asked to see. */
export interface StoryChoice {
  readonly show: "list" | "all" | "story";
  /** The documents that it was about. */
  readonly ids: readonly string[];
  /** When it was made, by `Date.now()`. It is not about documents that came later. */
  readonly made?: number;
}

export const view = signal<View>("summary");
export const panel = signal<"Source" | "Why">("Source");
export const choice = signal<StoryChoice | undefined>(undefined);
const isNewTab = !history.state;

/** A new tab opens at the story that was last chosen in any tab. */
export const lastChoice = {
  get saved(): StoryChoice | undefined {
    return choice.value;
  },
  restore(saved: StoryChoice): void {
    if (isNewTab) choice.value = saved;
  },
};

export function start(): void {
  const save = (): void =>
    history.replaceState({ view: view.value, panel: panel.value, choice: choice.value }, "");
  const arrive = (): void => {
    // A link within the page makes an entry with no state.
    if (!history.state) save();
    view.value = history.state.view;
    panel.value = history.state.panel;
    choice.value = history.state.choice;
  };
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => batch(arrive));
  arrive();
  effect(save);
}

/** Back returns to where the user was before. */
export function go(to: View | StoryChoice): void {
  if (to === view.value) return;
  history.pushState(history.state, "");
  if (typeof to === "string") view.value = to;
  else choice.value = to;
}
