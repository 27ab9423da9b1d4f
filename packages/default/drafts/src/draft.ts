import type { Picker, Profile } from "@mas/expert-worth";
import type { Line } from "@mas/experts";
import type { Concept } from "@mas/tree";
import { chanceOf } from "./faults.js";
import { signsOf } from "./signs.js";

/** A draft, as its last line and the draft before it. Drafts that start alike share that start and its measures. */
export interface Draft {
  readonly lines: readonly Line[];
  readonly profiles: readonly Profile[];
  readonly words: number;
  /** The weight of the concepts that it holds. */
  readonly coverage: number;
  /** One for each line. */
  readonly places: readonly Place[];
  /** This draft with one more line. */
  with(line: Line): Draft;
}

/** What is known of a line in its place. */
export interface Place {
  readonly signs: readonly number[];
  /** The log-odds that an editor would print it here. */
  readonly fit: number;
  /** The chance of each fault. */
  readonly faults: readonly number[];
}

/** For each line, the positions of the concepts that it holds. */
function conceptsByLine(lines: readonly Line[], concepts: readonly Concept[]): Map<Line, number[]> {
  const held = new Map(lines.map((line): [Line, number[]] => [line, []]));
  const forms: Line[][] = [];
  for (const line of lines) forms[line.sentence.id] = [...(forms[line.sentence.id] ?? []), line];
  for (const [concept, { occurrences }] of concepts.entries()) {
    for (const { sentence, tokens } of occurrences) {
      for (const line of forms[sentence] ?? []) {
        const own = held.get(line) as number[];
        if (own.at(-1) !== concept && tokens.every((token) => line.kept?.[token] ?? true)) own.push(concept);
      }
    }
  }
  return held;
}

/** The empty draft, from which all others of these lines grow. `faultWeights` has a row for each fault. */
export function blankDraft(
  lines: readonly Line[],
  concepts: readonly Concept[],
  picker: Picker,
  faultWeights: readonly ArrayLike<number>[],
): Draft {
  const profiles = new Map(picker.profiles(lines).map((profile, at) => [lines[at], profile]));
  const held = conceptsByLine(lines, concepts);
  // `toldIn[concept]` is the number of the last draft whose concepts were looked up, if that one holds it.
  const toldIn = new Int32Array(concepts.length);
  let [count, lookedUp] = [0, 0];

  function grown(parts: Omit<Draft, "with">): Draft {
    const number = ++count;
    let longer: Map<Line, Draft> | undefined;
    const extend = (line: Line): Draft => {
      if (lookedUp !== number)
        for (const told of parts.lines)
          for (const concept of held.get(told) as number[]) toldIn[concept] = number;
      lookedUp = number;
      let { coverage } = parts;
      for (const concept of held.get(line) as number[])
        if (toldIn[concept] !== number) coverage += concepts[concept].weight;
      const profile = profiles.get(line) as Profile;
      const sequel = picker.after(parts.profiles, profile);
      const signs = signsOf(line, profile, parts.profiles, sequel);
      const faults = faultWeights.map((weights) => chanceOf(weights, signs));
      return grown({
        lines: [...parts.lines, line],
        profiles: [...parts.profiles, profile],
        words: parts.words + line.words,
        coverage,
        places: [...parts.places, { signs, fit: sequel.fit, faults }],
      });
    };
    return {
      lines: parts.lines,
      profiles: parts.profiles,
      words: parts.words,
      coverage: parts.coverage,
      places: parts.places,
      with(line) {
        longer ??= new Map();
        const draft = longer.get(line) ?? extend(line);
        longer.set(line, draft);
        return draft;
      },
    };
  }
  return grown({ lines: [], profiles: [], words: 0, coverage: 0, places: [] });
}

export function draftOf(start: Draft, lines: readonly Line[]): Draft {
  return lines.reduce((draft, line) => draft.with(line), start);
}
