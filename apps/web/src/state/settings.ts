import type { Method } from "@mas/summarize";
import { batch, signal } from "@preact/signals";

/** What the user asks for, apart from the documents and the steering of single sentences. */
export class Settings {
  readonly words = signal(100);
  readonly query = signal("");
  readonly method = signal<Method>("default");
  readonly extractive = signal(false);
  readonly without = signal<readonly string[]>([]);
  readonly weights = signal<Readonly<Record<string, number>>>({});
  /** A summary to score the methods against. */
  readonly reference = signal("");

  /** Each method has its own experts, so changes to them do not carry over. */
  useMethod(method: Method): void {
    batch(() => {
      this.method.value = method;
      this.resetExperts();
    });
  }

  switchExpert(name: string, on: boolean): void {
    const others = this.without.value.filter((other) => other !== name);
    this.without.value = on ? others : [...others, name];
  }

  weighExpert(name: string, weight: number): void {
    this.weights.value = { ...this.weights.value, [name]: weight };
  }

  resetExperts(): void {
    batch(() => {
      this.extractive.value = false;
      this.without.value = [];
      this.weights.value = {};
    });
  }
}
