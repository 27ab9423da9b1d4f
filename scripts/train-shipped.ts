// Trains the models that ship inside the packages. Usage: train-shipped.ts [model…]
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { trainShippedRelevance } from "./data/questions.js";
import { rememberingParser } from "./data/remembering-parser.js";
import { save } from "./data/save.js";
import { pathOf, SHIPPED_MODELS } from "./data/shipped-models.js";
import { trainModels } from "./data/train-models.js";
import { ROOT } from "./workspace.js";

const asked = process.argv.slice(2);
// Each has a process of its own, so that it reads the one before it afresh.
for (const name of ["figures", "entailment"].filter((each) => asked.length === 0 || asked.includes(each)))
  execFileSync(process.execPath, [...process.execArgv, join(ROOT, "scripts/statements/train.ts"), name], {
    stdio: "inherit",
  });
const wanted = SHIPPED_MODELS.filter(({ name }) => asked.length === 0 || asked.includes(name));
for await (const model of trainModels(wanted, rememberingParser())) {
  save(pathOf(model), model.json);
  console.log(model.name, JSON.parse(model.json).scores);
}
await import("./train-readers.js");
if (asked.length === 0 || asked.includes("relevance")) await trainShippedRelevance();
if (asked.length === 0 || asked.includes("gravity")) await import("./train-gravity.js");
if (asked.length === 0 || asked.includes("kinds")) await import("./train-kinds.js");
