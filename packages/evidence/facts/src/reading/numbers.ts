/** The least and the greatest value that a wording allows. They are equal for an exact number. */
export type Range = readonly [low: number, high: number];

const UNITS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const SPELLED: ReadonlyMap<string, number> = new Map([
  ...UNITS.split(" ").map((word, at) => [word, at] as const),
  ...TENS.split(" ").map((word, at) => [word, 20 + 10 * at] as const),
]);

export const MULTIPLIERS: ReadonlyMap<string, number> = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }),
);
export const FRACTIONS: ReadonlyMap<string, number> = new Map(Object.entries({ half: 0.5, quarter: 0.25 }));
const SUFFIXES: Readonly<Record<string, number>> = { k: 1e3, m: 1e6, bn: 1e9, tn: 1e12 };

export const VAGUE: ReadonlyMap<string, Range> = new Map(
  Object.entries<Range>({
    tens: [20, 99],
    dozens: [20, 99],
    scores: [40, 199],
    hundreds: [150, 999],
    thousands: [1500, 19_999],
    millions: [1.5e6, 1e8],
    billions: [1.5e9, 1e11],
  }),
);

/** What one word in lower case is worth: "1,200", "4bn", "twenty-five", "20-30", "half-million", "dozen" or "hundreds". */
export function numberIn(word: string): Range | undefined {
  const single = exactly(word) ?? MULTIPLIERS.get(word);
  if (single !== undefined) return [single, single];
  const parts = /[-–]/.test(word) ? word.split(/[-–]/) : [];
  if (parts.length !== 2) return VAGUE.get(word);
  const share = (FRACTIONS.get(parts[0]) ?? 0) * (MULTIPLIERS.get(parts[1]) ?? 0);
  if (share > 0) return [share, share];
  const [first, second] = parts.map(exactly);
  if (first === undefined || second === undefined) return undefined;
  if (SPELLED.has(parts[0])) return first >= 20 && second < 10 ? [first + second, first + second] : undefined;
  return first < second ? [first, second] : undefined;
}

function exactly(word: string): number | undefined {
  const digits = /^(\d{1,3}(?:,\d{3})+|\d{1,15})(\.\d+)?(k|m|bn|tn)?$/.exec(word);
  if (!digits) return SPELLED.get(word);
  return Number(digits[1].replaceAll(",", "") + (digits[2] ?? "")) * (SUFFIXES[digits[3]] ?? 1);
}
