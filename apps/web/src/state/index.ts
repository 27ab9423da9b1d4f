// The state of the page. A component that reads one of its signals is drawn again when that changes.
export { library, settings } from "./inputs.js";
export * as navigation from "./navigation.js";
export * as storage from "./storage.js";
export * as stories from "./stories.js";
export * as workspace from "./workspace.js";
export { type Line, type Result, steering } from "./workspace.js";
