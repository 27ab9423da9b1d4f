export type Features = Readonly<Record<string, number>>;
/** For each feature, by name. */
export type Weights = Readonly<Record<string, number>>;

/** The chance that each option is the right one. */
export function chancesOf(options: readonly Features[], weights: Weights): number[] {
  const entries = Object.entries(weights);
  const scores = options.map((option) =>
    entries.reduce((sum, [name, weight]) => sum + weight * (option[name] ?? 0), 0),
  );
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const all = odds.reduce((a, b) => a + b, 0);
  return odds.map((each) => each / all);
}
