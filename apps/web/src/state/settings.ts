import type { Method } from "@mas/summarize";
import type { SummaryDraft } from "@mas/tree";
import { computed, signal } from "@preact/signals";
import { textOfDraft } from "../engine/protocol.js";
import { mergeFields } from "./merge.js";
import { METHOD_NAMES } from "./methods.js";

/** How one method differs from its recipe. */
export interface Tuning {
  readonly extractive?: boolean;
  readonly without?: readonly string[];
  readonly weights?: Readonly<Record<string, number>>;
}

export interface SavedSettings {
  readonly words: number;
  readonly query: string;
  readonly method: Method;
  readonly tunings: Readonly<Partial<Record<Method, Tuning>>>;
  readonly reference: string;
  readonly taken?: readonly string[];
}

const MOST_TAKEN = 100;
const UNTUNED: Tuning = {};

export function isAdjusted({ extractive, without = [], weights = {} }: Tuning): boolean {
  return extractive || without.length + Object.keys(weights).length > 0;
}

/** What the user asks for, apart from the documents and the steering of single sentences. */
export class Settings {
  readonly words = signal(100);
  readonly query = signal("");
  readonly method = signal<Method>("default");
  /** A summary to score the methods against. */
  readonly reference = signal("");
  /** The texts of the drafts that the user took. A draft's number would stand for another after any change. */
  readonly taken = signal<readonly string[]>([]);
  /** Each method has its own experts, and keeps its tuning while another is in use. */
  readonly #tunings = signal<SavedSettings["tunings"]>({});
  readonly tuning = computed(() => this.tuningOf(this.method.value));
  readonly merge = mergeFields<SavedSettings>;

  get saved(): SavedSettings {
    return {
      words: this.words.value,
      query: this.query.value,
      method: this.method.value,
      tunings: this.#tunings.value,
      reference: this.reference.value,
      taken: this.taken.value,
    };
  }

  restore({ words, query, method, tunings, reference, taken = [] }: SavedSettings): void {
    this.words.value = words;
    this.query.value = query;
    if (METHOD_NAMES.includes(method)) this.method.value = method;
    this.#tunings.value = tunings;
    this.reference.value = reference;
    this.taken.value = taken;
  }

  /** Takes one of a summary's drafts. The first is the judge's own choice. */
  takeDraft(drafts: readonly SummaryDraft[], at: number): void {
    const texts = drafts.map(textOfDraft);
    const others = this.taken.value.filter((text) => !texts.includes(text));
    this.taken.value = at > 0 ? [...others, texts[at]].slice(-MOST_TAKEN) : others;
  }

  tuningOf(method: Method): Tuning {
    return this.#tunings.value[method] ?? UNTUNED;
  }

  tune(change: Tuning): void {
    const tuning = { ...this.tuning.value, ...change };
    this.#tunings.value = { ...this.#tunings.value, [this.method.value]: tuning };
  }

  /** `usual` is the method's own weight. An expert that is off keeps its last weight, for when it is on again. */
  setExpert(name: string, usual: number, weight: number): void {
    const { without = [], weights: { [name]: last, ...others } = {} } = this.tuning.value;
    const kept = weight === 0 && usual > 0 ? last : weight;
    this.tune({
      without: [...without.filter((other) => other !== name), ...(weight === 0 && usual > 0 ? [name] : [])],
      weights: kept === undefined || kept === usual ? others : { ...others, [name]: kept },
    });
  }

  resetExperts(): void {
    this.tune({ extractive: false, without: [], weights: {} });
  }
}
