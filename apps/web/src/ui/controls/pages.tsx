import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.js";

export const PAGE = 50;

/** The first pages of a long list, and the button that shows one more. */
export function usePages<Item>(items: readonly Item[], noun: string): [shown: Item[], more: VNode | false] {
  const [length, setLength] = useState(PAGE);
  const more = <Button text={`Show more ${noun}`} onClick={() => setLength(length + PAGE)} />;
  return [items.slice(0, length), items.length > length && more];
}
