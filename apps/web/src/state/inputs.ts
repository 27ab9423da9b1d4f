import { readFile } from "../files/client.js";
import { Library } from "./library.js";
import { Settings } from "./settings.js";

export const library = new Library(readFile);
export const settings = new Settings();
