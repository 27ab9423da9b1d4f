import { ness2 } from "@mas/ness2";
import { type Document, MasError, type Summary } from "@mas/tree";
import { lead } from "./lead.js";
import { optimize } from "./optimize.js";
import { type Settings, type SummarizeOptions, settle } from "./options.js";
import { convene } from "./panel.js";
import { checkDocuments, read } from "./reading.js";
import { RECIPES } from "./recipes.js";
import { report } from "./stages.js";

/** Summarizes the documents within the word budget. Whatever the caller can mend is thrown as a `MasError`. */
export async function summarize(documents: readonly Document[], options: SummarizeOptions): Promise<Summary> {
  const settings = settle(options);
  const { method, parser, words, query, known, signal } = settings;
  checkDocuments(documents);
  const recipe = RECIPES[method];
  if (recipe) {
    const panel = convene(recipe, settings);
    await report(settings, "split");
    return optimize(read(documents, settings), recipe, panel, settings);
  }
  refuseSolverOptions(settings);
  await report(settings, method === "lead" ? "split" : "parse");
  if (method === "lead") return lead(read(documents, settings));
  return ness2(documents, { parser, words, query, known, signal, greedy: method === "ness2-greedy" });
}

function refuseSolverOptions({
  method,
  experts = [],
  without = [],
  pins = [],
  bans = [],
  keep = [],
}: Settings): void {
  const remedy = `Choose from ${Object.keys(RECIPES).join(", ")}`;
  if (experts.length > 0 || without.some((name) => name !== "qtsg")) {
    throw new MasError("usage", `The method ${method} has no experts to add or leave out. ${remedy}.`);
  }
  if (pins.length + bans.length + keep.length > 0) {
    throw new MasError("usage", `The method ${method} cannot pin or ban a sentence. ${remedy}.`);
  }
}
