// Trains the models that ship inside the packages. Usage: train-shipped.ts [model…]
import { TRAINABLE } from "../packages/train/src/index.js";
import { rememberingParser } from "./data/remembering-parser.js";
import { save } from "./data/save.js";
import { pathOf, SHIPPED_MODELS } from "./data/shipped-models.js";
import { trainModels } from "./data/train-models.js";

const names = process.argv.length > 2 ? process.argv.slice(2) : TRAINABLE;
const wanted = SHIPPED_MODELS.filter(({ name }) => names.includes(name));
for await (const model of trainModels(wanted, rememberingParser())) {
  save(pathOf(model), model.json);
  console.log(model.name, JSON.parse(model.json).scores);
}
