import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { followLatest } from "../../state/latest.js";

type Settled<Value> = ReadonlySignal<{ readonly result?: Value; readonly error?: string }>;
type Box = RefObject<HTMLDivElement | null>;
type Act = (element: HTMLElement) => void;

/** What `task` last gave. It is empty while the task runs, and the task runs again when its signals change. */
export function useLatest<Value>(task: (cancelled: AbortSignal) => Promise<Value>): Settled<Value> {
  const settled = useSignal<Settled<Value>["value"]>({});
  const run = async (cancelled: AbortSignal): Promise<void> => {
    settled.value = {};
    const result = await task(cancelled);
    if (!cancelled.aborted) settled.value = { result };
  };
  const fail = (error: string): void => {
    settled.value = { error };
  };
  useEffect(() => followLatest(run, fail), []);
  return settled;
}

/** A ref for an element. `act` gets that element when it is first drawn, and whenever one of `values` changes. */
export function useOnChange(values: readonly unknown[], act: Act): Box {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (box.current && act(box.current)), values);
  return box;
}

/** The same, but only for an item that was not there at the last drawing, or among `old` at the first. */
export function useOnNew(items: readonly unknown[], old: readonly unknown[], act: Act): Box {
  const [box, seen] = [useRef<HTMLDivElement>(null), useRef(old)];
  useLayoutEffect(() => {
    if (box.current && items.some((item) => !seen.current.includes(item))) act(box.current);
    seen.current = items;
  }, [items]);
  return box;
}
