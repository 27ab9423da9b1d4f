import { MAX_WORDS } from "@mas/summarize";
import { useSignal, useSignalEffect } from "@preact/signals";
import { Search } from "lucide-preact";
import type { TargetedEvent, VNode } from "preact";
import { settings } from "../../state/index.js";
import { ErrorNotice } from "../controls/notice.js";

const SLIDER = { min: 20, max: 400, step: 5 };
const FIELD = { min: 1, max: MAX_WORDS, required: true };
const TYPING_PAUSE_MS = 350;

export function BudgetAndQuery(): VNode {
  const { words, query } = settings;
  const typed = useSignal(query.value);
  // Another tab may change the query.
  useSignalEffect(() => {
    if (query.value !== typed.peek().trim()) typed.value = query.value;
  });
  useSignalEffect(() => {
    const text = typed.value.trim();
    if (text === query.peek()) return;
    const timer = setTimeout(() => {
      query.value = text;
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
  const refused = useSignal(false);
  const setWords = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    refused.value = !input.validity.valid;
    if (input.validity.valid) words.value = input.valueAsNumber;
    else input.valueAsNumber = words.value;
  };
  return (
    <div class="ask card">
      <label class="query">
        <Search size={16} aria-hidden />
        <span class="unseen">Query</span>
        <input
          type="search"
          dir="auto"
          placeholder="What do you want to know? (optional)"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
      </label>
      <div class="budget">
        <label for="budget">Word budget</label>
        <input id="budget" type="range" {...SLIDER} value={words} onInput={setWords} />
        <input
          type="number"
          aria-label="Exact number of words"
          {...FIELD}
          value={words}
          onChange={setWords}
        />
        {refused.value && (
          <ErrorNotice>
            The budget is a whole number from 1 to {MAX_WORDS.toLocaleString("en")}. It stays at {words}.
          </ErrorNotice>
        )}
      </div>
    </div>
  );
}
