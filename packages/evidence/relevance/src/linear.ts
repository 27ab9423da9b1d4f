import { sumOf } from "@mas/experts";

export type Features = Readonly<Record<string, number>>;
/** For each feature, by name. */
export type Weights = Readonly<Record<string, number>>;

/** The chance that each option is the right one. */
export function chancesOf(options: readonly Features[], weights: Weights): number[] {
  const entries = Object.entries(weights);
  const scores = options.map((option) => sumOf(entries, ([name, weight]) => weight * (option[name] ?? 0)));
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const all = sumOf(odds, Number);
  return odds.map((each) => each / all);
}
