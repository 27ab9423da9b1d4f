// Trains the models that ship inside the packages. Usage: npm run train [-- MODEL…]
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { rememberingParser } from "./data/remembering-parser.js";
import { save } from "./data/save.js";
import { pathOf, SHIPPED_MODELS, TRAINING_SCRIPTS } from "./data/shipped-models.js";
import { trainModels } from "./data/train-models.js";

const names = [...Object.keys(TRAINING_SCRIPTS), ...SHIPPED_MODELS.map(({ name }) => name)];
const asked = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = asked.find((name) => !names.includes(name));
if (unknown) {
  console.error(`This trains no model "${unknown}". Choose from ${names.join(", ")}.`);
  process.exit(2);
}

// Each has a process of its own, so that it imports the models that were just trained.
for (const [name, [script, ...args]] of Object.entries(TRAINING_SCRIPTS))
  if (asked.includes(name))
    execFileSync(process.execPath, [...process.execArgv, join(import.meta.dirname, script), ...args], {
      stdio: "inherit",
    });

const wanted = SHIPPED_MODELS.filter(({ name }) => asked.includes(name));
for await (const model of trainModels(wanted, rememberingParser())) {
  save(pathOf(model), model.json);
  console.log(model.name, JSON.parse(model.json).scores);
}
