export interface ChartRow {
  readonly label: string;
  readonly value: number;
  readonly interval: readonly number[];
  readonly published?: number;
}

const [WIDTH, LEFT, RIGHT, TOP, ROW] = [720, 140, 660, 44, 28];
const [INK, FAINT, OURS, THEIRS] = ["#24292f", "#d8dee4", "#0b6bcb", "#b45309"];

/** An SVG with a dot and an interval for each row. */
export function intervalChart(title: string, rows: readonly ChartRow[]): string {
  const values = rows.flatMap(({ interval, published }) => [...interval, published ?? interval[0]]);
  const [low, high] = [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  const x = (value: number): string => (LEFT + ((RIGHT - LEFT) * (value - low)) / (high - low)).toFixed(1);
  const bottom = TOP + ROW * rows.length;
  const grid = Array.from({ length: high - low + 1 }, (_, at) => low + at).flatMap((tick) => [
    `<path d="M${x(tick)} ${TOP}V${bottom}" stroke="${FAINT}"/>`,
    `<text x="${x(tick)}" y="${bottom + 18}" text-anchor="middle">${tick}</text>`,
  ]);
  const marks = rows.flatMap(({ label, value, interval, published }, at) => {
    const y = TOP + ROW * (at + 0.5);
    return [
      `<text x="${LEFT - 12}" y="${y + 4}" text-anchor="end">${label}</text>`,
      `<path d="M${x(interval[0])} ${y}H${x(interval[1])}" stroke="${OURS}" stroke-width="2"/>`,
      `<circle cx="${x(value)}" cy="${y}" r="5" fill="${OURS}"/>`,
      published &&
        `<circle cx="${x(published)}" cy="${y}" r="5" fill="none" stroke="${THEIRS}" stroke-width="2"/>`,
      `<text x="${WIDTH - 12}" y="${y + 4}" text-anchor="end">${value.toFixed(2)}</text>`,
    ].filter(Boolean);
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 32}" font-family="sans-serif" font-size="13" fill="${INK}">`,
    `<title>${title}</title>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<text x="12" y="24" font-weight="bold">${title}</text>`,
    ...grid,
    ...marks,
    "</svg>\n",
  ].join("\n");
}
