export { consider } from "./consider.js";
export { type ModelSource, type Models, modelFor } from "./models.js";
export type { PrepareOptions, Progress, RunOptions } from "./options.js";
export { MAX_WORDS } from "./options.js";
export { chronological, inTimeOrder } from "./order.js";
export { type Prepared, prepare } from "./prepare.js";
export { componentsOf, type Recipe, type WeightedExpert } from "./recipe.js";
export { run } from "./run.js";
export { copiesOf } from "./same-words.js";
