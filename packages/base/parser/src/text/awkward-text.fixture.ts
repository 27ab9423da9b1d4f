import fc from "fast-check";

const PIECES = [
  ..." \n\r\t\u00a0\u200b\u2028\u0000\ud83d.!?…,;\"'`“”‘’()[]-—_•#$/\\",
  ..." |\n\n|. |``|''|...|Mr.|U.S.|a.m.|Inc.|1.|[1]|n't|'s|cannot|The |ran |3.5|www.|é|😀|。|__proto__".split(
    "|",
  ),
];

/** The marks that steer the splitter, in any order, among any other characters. */
export const awkwardText = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...PIECES), weight: 9 },
      fc.string({ unit: "binary", maxLength: 3 }),
    ),
    {
      maxLength: 40,
      size: "max",
    },
  )
  .map((pieces) => pieces.join(""));
