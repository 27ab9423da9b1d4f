export { type Brief, writeBrief } from "./brief.js";
export { type ChatOptions, chatEditor } from "./chat.js";
export { check, type Verdict } from "./check.js";
export { type Editor, edit, type Message, type Reply, requestToMend } from "./edit.js";
