import type { Line, Reading, Writer } from "@mas/experts";
import type { Model } from "./model.js";

/** The measures that hold for any text. The others tell how a news editor picks and orders. */
const GENERAL = ["coverage", "repetition", "dangling", "fill", "cuts"];

/**
 * The judge for text that is not news. Its drafts keep the order of `placesIn`, which gives a number for each
 * sentence, but for an answer, which comes first.
 */
export function inFixedOrder(
  judge: Writer<Model>,
  placesIn: (reading: Reading) => readonly number[],
): Writer<Model> {
  return {
    ...judge,
    create(model, reading) {
      const marks = Object.fromEntries(GENERAL.map((name) => [name, model.marks[name]]));
      const writing = judge.create({ ...model, marks }, reading, new Map());
      const [places, free] = [placesIn(reading), Math.min(1, reading.query.length)];
      const isOrdered = (lines: readonly Line[]): boolean =>
        lines.every(
          ({ sentence }, at) => at <= free || places[lines[at - 1].sentence.id] < places[sentence.id],
        );
      return {
        ...writing,
        wanted: [],
        write: (desk) =>
          writing.write({ ...desk, allows: (lines) => isOrdered(lines) && desk.allows(lines) }),
      };
    },
  };
}
