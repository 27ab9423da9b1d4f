export { isWebAddress, readInputs } from "./inputs.js";
export type { Failure, FetchOptions } from "./options.js";
