import { render } from "preact";
import { createEngine } from "./engine/client.js";
import { createReader } from "./files/client.js";
import { Library } from "./state/library.js";
import { Workspace } from "./state/workspace.js";
import { App } from "./ui/app.js";
import { rescueFocus } from "./ui/controls/focus.js";

const library = new Library(createReader());
const workspace = new Workspace(createEngine(), library);
void library.loadExample();
workspace.start();
render(<App workspace={workspace} />, document.body.appendChild(document.createElement("div")));
rescueFocus(document.body);
