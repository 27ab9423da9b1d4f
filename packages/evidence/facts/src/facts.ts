import type { Annotator, Reading } from "@mas/experts";
import { remembered } from "@mas/experts";
import file from "../models/facts.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import { analyse } from "./analysis.js";
import { copies } from "./copies.js";
import { evidenceFor } from "./evidence.js";
import { changesSince } from "./figures/conflicts.js";
import { mainQuantities } from "./figures/quantities.js";
import { checkModel, type Model } from "./model.js";
import type { Line } from "./reading/collection.js";
import { knownFacts } from "./statements/known.js";
import { repeatsAmong, sentenceFacts } from "./statements/sentence-facts.js";
import { findRetractions, type Retraction, withdrawalOf } from "./statements/withdrawals.js";
import type { Facts, Quantity } from "./table.js";
import { train } from "./train.js";

/** Finds the passages that tell one fact, the history of each figure, and what later reports have overtaken. */
export const facts: Annotator<Facts, unknown> = {
  name: "facts",
  version: manifest.version,
  description: "Finds who else tells each fact, and which figures and forecasts are out of date.",
  // TypeScript types a JSON file's tuples as arrays, hence the cast. The tests run `checkModel` on this model.
  model: file.model as unknown as Model,
  checkModel,
  needs: [copies],
  annotate,
  learnsFromLabels: true,
  train,
} satisfies Annotator<Facts, Model>;

function annotate(reading: Reading, model: Model): Facts {
  const analysis = analyse(reading, model);
  const { lines } = analysis.collection;
  const lineOf = (id: number): Line => {
    const line = lines[id]?.sentence.id === id ? lines[id] : lines.find(({ sentence }) => sentence.id === id);
    if (!line) throw new RangeError(`The input has no sentence ${id}.`);
    return line;
  };
  const knownOf = remembered((id: number) => knownFacts(analysis, lineOf(id)));
  const retractions = remembered<void, Retraction[]>(() => findRetractions(analysis));
  const takerOf = (line: Line): Line | undefined =>
    retractions().find(({ claims }) => claims.includes(line))?.line;
  return {
    sourceCount: analysis.collection.sourceCount,
    of: remembered((id: number) => sentenceFacts(analysis, lineOf(id), knownOf(id), takerOf(lineOf(id)))),
    knownOf,
    repeatsAmong: (ids) => repeatsAmong(analysis, ids.map(lineOf)),
    mainQuantities: remembered<void, readonly Quantity[]>(() => mainQuantities(analysis)),
    withdrawals: () => retractions().map(withdrawalOf),
    changes: () => changesSince(analysis),
    evidenceFor: (printed, parsed) => evidenceFor(analysis, printed, retractions(), parsed),
  };
}
