export { openReceiver } from "./receiver.js";
export { openSender } from "./sender.js";
