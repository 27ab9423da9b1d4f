import { render } from "preact";
import { library, navigation, settings, steering, storage, workspace } from "./state/index.js";
import { App } from "./ui/app.js";
import { rescueFocus } from "./ui/controls/focus.js";

/** Another tab can hold up the database for good, and the page must not stay blank. */
const PATIENCE_MS = 1000;

navigation.start();
const opened = storage
  .start({ library, settings, steering, stories: navigation.lastChoice })
  .then(() => void (library.saved ?? library.loadExample()));
await Promise.race([opened, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
workspace.start();
render(<App />, document.body.appendChild(document.createElement("div")));
rescueFocus(document.body);
