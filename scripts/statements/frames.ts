import { group } from "d3-array";
import { linesOf, pick, type Tokens } from "./pairs.js";

export type Slots = Readonly<Record<string, Tokens | undefined>>;

const FILES = ["frames.txt", "figure-frames.txt", "number-frames.txt", "alterations.txt"];
/** Each line starts with its kind. */
const FRAMES = group(FILES.flatMap(linesOf), (line) => line.split(" ")[0]);

/** A frame of this kind, filled in. A word in capitals is a slot, or else another frame. There is none if a slot is empty. */
export function framed(kind: string, slots: Slots, random: () => number): Tokens | undefined {
  const parts = pick(FRAMES.get(kind) ?? [], random)
    .slice(kind.length + 1)
    .replace(/\((.*?)\)/g, (_, choices: string) => pick(choices.split("|"), random))
    .split(/ +|(?='s)/)
    .filter(Boolean)
    .map((word) =>
      !/^[A-Z]{2,}$|^[SX]$/.test(word) ? [word] : word in slots ? slots[word] : framed(word, slots, random),
    );
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}
