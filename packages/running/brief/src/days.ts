const DAY = 86_400_000;

/** Days are YYYY-MM-DD. NaN, which fails every comparison, if either is missing. */
export function daysBetween(earlier = "", later = ""): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY;
}
