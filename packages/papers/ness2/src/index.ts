export { type Ness2Options, ness2 } from "./ness2.js";
