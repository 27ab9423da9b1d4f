import { render } from "preact";
import { createEngine } from "./engine/client.js";
import { createReader } from "./files/client.js";
import { Library } from "./state/library.js";
import { Storage } from "./state/storage.js";
import { Workspace } from "./state/workspace.js";
import { App } from "./ui/app.js";
import { rescueFocus } from "./ui/controls/focus.js";

/** Another tab can hold up the database for good, and the page must not stay blank. */
const PATIENCE_MS = 1000;

const library = new Library(createReader());
const workspace = new Workspace(createEngine(), library);
const { settings, steering, navigation } = workspace;
navigation.start();
const storage = new Storage({ library, settings, steering, stories: navigation });

const opened = storage.start().then(() => void (library.saved ?? library.loadExample()));
await Promise.race([opened, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
workspace.start();
render(<App {...{ workspace, storage }} />, document.body.appendChild(document.createElement("div")));
rescueFocus(document.body);
