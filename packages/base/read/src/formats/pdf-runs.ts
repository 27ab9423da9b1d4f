interface TextItem {
  readonly str: string;
  readonly transform: number[];
  readonly width: number;
  readonly fontName: string;
}

/** What PDF.js gives for a page. */
export interface TextContent {
  readonly items: readonly (TextItem | { readonly type: string; readonly tag?: string })[];
  readonly styles: Readonly<Record<string, { readonly fontFamily: string } | undefined>>;
}

/** Text in one font. Lengths are in points, rightwards and upwards, with the page turned so that its text is upright. */
export interface Run {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly baseline: number;
  readonly size: number;
  readonly font: string;
  readonly isMonospaced: boolean;
  /** The file marks it as a header, a footer or the like. */
  readonly isArtifact: boolean;
}

/** Directions are told apart to the nearest 10 degrees. */
const DIRECTIONS = 36;
/** As a share of the type's size: how far from a text its copy may be drawn. */
const HAIR = 0.2;

function directionOf([across, up]: readonly number[]): number {
  return (Math.round((Math.atan2(up, across) / (2 * Math.PI)) * DIRECTIONS) + DIRECTIONS) % DIRECTIONS;
}

/** A page's runs, without those that go another way than most, as a watermark does. */
export function runsOf({ items, styles }: TextContent): Run[] {
  const lengths = new Array<number>(DIRECTIONS).fill(0);
  for (const item of items) if ("str" in item) lengths[directionOf(item.transform)] += item.str.length;
  const main = lengths.indexOf(Math.max(...lengths));
  const angle = (2 * Math.PI * main) / DIRECTIONS;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];

  const marks: string[] = [];
  let artifacts = 0;
  const runs = items.flatMap((item) => {
    if ("type" in item) {
      if (item.type === "endMarkedContent") artifacts -= Number(marks.pop() === "Artifact");
      else artifacts += Number(marks[marks.push(item.tag ?? "") - 1] === "Artifact");
      return [];
    }
    if (item.str === "" || directionOf(item.transform) !== main) return [];
    const [, , tilt, height, x, y] = item.transform;
    const left = x * cos + y * sin;
    return {
      text: item.str,
      left,
      right: left + item.width,
      baseline: y * cos - x * sin,
      size: Math.abs(height * cos - tilt * sin),
      font: item.fontName,
      isMonospaced: styles[item.fontName]?.fontFamily === "monospace",
      isArtifact: artifacts > 0,
    };
  });
  return drawnOnce(runs.map((run, at) => withoutOverlap(run, runs[at - 1])));
}

function isLevel(earlier: Run, run: Run): boolean {
  return Math.abs(earlier.baseline - run.baseline) < run.size * HAIR;
}

/** Bold type and shadows may be faked by drawing the same text again, a hair away. */
function drawnOnce(runs: readonly Run[]): Run[] {
  const seen = new Map<string, Run[]>();
  return runs.filter((run) => {
    const twins = seen.get(run.text.trim()) ?? [];
    const reach = Math.min(run.size * HAIR, (run.right - run.left) / 2);
    const isTwin = (twin: Run): boolean => Math.abs(twin.left - run.left) < reach && isLevel(twin, run);
    const isCopy = twins.slice(-200).some(isTwin);
    if (!isCopy) twins.push(run);
    seen.set(run.text.trim(), twins);
    return !isCopy;
  });
}

/** Where that is done letter by letter or word by word, each run opens with a copy of the end of the last. */
function withoutOverlap(run: Run, last: Run | undefined): Run {
  if (!last || !isLevel(last, run) || run.left < last.left - run.size * HAIR) return run;
  const overlap = (last.right - run.left) / run.size;
  // A letter is between a sixth of the type's size and all of it.
  const longest = Math.min(run.text.length, Math.floor(overlap * 6));
  for (let length = longest; length >= Math.max(overlap, 1); length--) {
    if (!last.text.endsWith(run.text.slice(0, length))) continue;
    // PDF.js starts no new run for the copy of a narrow letter.
    const text = length === 1 ? run.text.slice(1).replace(/(\S)\1/g, "$1") : run.text.slice(length);
    return { ...run, text, left: last.right };
  }
  return run;
}
