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

/** Where this tab is. It is kept in the browser's history, for Back, Forward and a reload. */
export class Navigation {
  readonly view = signal<View>("summary");
  readonly panel = signal<"Source" | "Why">("Source");
  readonly choice = signal<StoryChoice | undefined>(undefined);
  readonly #isNewTab = !history.state;

  start(): void {
    const arrive = (): void =>
      batch(() => {
        // A link within the page makes an entry with no state.
        if (!history.state) return save();
        this.view.value = history.state.view;
        this.panel.value = history.state.panel;
        this.choice.value = history.state.choice;
      });
    const save = (): void =>
      history.replaceState({ view: this.view.value, panel: this.panel.value, choice: this.choice.value }, "");
    history.scrollRestoration = "manual";
    addEventListener("popstate", arrive);
    arrive();
    effect(save);
  }

  /** Back returns to where the user was before. */
  go(to: View | StoryChoice): void {
    if (to === this.view.value) return;
    history.pushState(history.state, "");
    if (typeof to === "string") this.view.value = to;
    else this.choice.value = to;
  }

  get saved(): StoryChoice | undefined {
    return this.choice.value;
  }

  restore(choice: StoryChoice): void {
    if (this.#isNewTab) this.choice.value = choice;
  }
}
