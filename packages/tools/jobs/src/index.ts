export { type Failure, failureOf, raise, safeLine } from "./failure.js";
export type { Job, Outcome, ParserChoice, Runner, Settings, Task } from "./job.js";
