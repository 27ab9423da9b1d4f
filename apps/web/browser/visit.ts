import type { Summary } from "@mas/tree";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import type { Site } from "./site.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };

/** Only a test that fails waits this long. A busy machine makes the page many times slower. */
export const PATIENCE_MS = 90_000;

export type Files = Readonly<Record<string, string | Buffer>>;

/** The app as a user meets it: controls are found by their role and name. */
export class Visit {
  readonly page: Page;
  /** Every URL that the page or its workers asked for. */
  readonly requests: string[] = [];
  /** Uncaught errors and the console's errors, where the browser reports what its policy blocked. */
  readonly errors: string[];

  constructor(page: Page, errors: string[] = []) {
    this.errors = errors;
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.context().on("request", (request) => this.requests.push(request.url()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  static async open({ browser, url }: Site, options: BrowserContextOptions = DESKTOP): Promise<Visit> {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    return new Visit(await context.newPage()).#load(url);
  }

  /** Another tab of the same window, whose errors count as this one's. */
  async openTab(): Promise<Visit> {
    return new Visit(await this.page.context().newPage(), this.errors).#load(this.page.url());
  }

  async #load(url: string): Promise<Visit> {
    await this.page.goto(url);
    await this.settled();
    return this;
  }

  async reload(): Promise<void> {
    await this.#until(".saved-work", "Saved in this browser", true);
    await this.page.reload();
    await this.settled();
  }

  get sentences(): Locator {
    return this.page.locator(".lines .sentence");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name: string): Locator {
    return this.page.getByLabel(name, { exact: true });
  }

  tab(name: string): Locator {
    return this.page.getByRole("tab", { name });
  }

  /** Waits until the summary on show answers the last change. */
  async settled(): Promise<void> {
    await this.#until("[role=status]", "word", true);
  }

  async setBudget(words: number): Promise<void> {
    await this.field("Exact number of words").press("ControlOrMeta+a");
    await this.page.keyboard.type(String(words));
    await this.page.keyboard.press("Enter");
  }

  async useMethod(method: string): Promise<void> {
    await this.page.getByRole("combobox", { name: "Method" }).selectOption(method);
    await this.settled();
  }

  /** Chooses a sentence that was shortened, at the first budget that gives one. */
  async chooseShortened(): Promise<void> {
    const shortened = this.page.locator(".line:has(.cuts) .sentence");
    for (const words of [100, 60, 150, 35, 20]) {
      await this.setBudget(words);
      await this.settled();
      if ((await shortened.count()) > 0) return shortened.first().click();
    }
    throw new Error("No budget gives a shortened sentence.");
  }

  /** Chooses the sentence with these words, in the document at this place in the list. */
  async chooseInSource(document: number, words: string): Promise<void> {
    await this.settled();
    await this.field("Document").selectOption({ index: document });
    await this.page.locator(".article .prose > *", { hasText: words }).click();
  }

  async openExperts(): Promise<void> {
    await this.page.getByText("Experts and their weights").click();
  }

  /** Gives files to the field behind a button. The driver cannot answer Firefox's own dialog. */
  async choose(paths: string | string[], button = "Add files"): Promise<void> {
    await this.button(button).locator("+ input").setInputFiles(paths);
  }

  /** Two clicks at one point, the second counted as such. The driver does not count them in Firefox. */
  async doubleClick(target: Locator): Promise<void> {
    await target.evaluate(async (element) => {
      element.scrollIntoView({ block: "center" });
      const { x, y, width, height } = element.getBoundingClientRect();
      for (const detail of [1, 2]) {
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        hit?.dispatchEvent(new MouseEvent("click", { detail, bubbles: true }));
        await new Promise(requestAnimationFrame);
      }
    });
  }

  async paste(text: string): Promise<void> {
    await this.button("Paste text").click();
    await this.field("Text of the article").fill(text);
    await this.button("Add the article").click();
  }

  /** Fires these events of a drag at an element. */
  async drag(files: Files, events: readonly string[], target = this.page.locator("body")): Promise<void> {
    const contents = Object.entries(files).map(([name, data]) => ({ name, bytes: [...Buffer.from(data)] }));
    await target.evaluate(
      (element, { contents, events }) => {
        const dataTransfer = new DataTransfer();
        for (const { name, bytes } of contents)
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        for (const type of events)
          element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      },
      { contents, events },
    );
  }

  async addFiles(files: Files): Promise<void> {
    await this.drag(files, ["dragenter", "dragover", "drop"]);
    await this.#until(".progress", "Reading files", false);
  }

  /** A real drag from outside the browser, which is the only kind that can carry a folder. Chromium only. */
  async drop(paths: string[]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await session.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
    }
  }

  /** What the button would save. It is caught in the page, since the driver does not see Firefox's downloads. */
  download(format: string): Promise<string> {
    return this.button(`Download as ${format}`).evaluate((button: HTMLElement) => {
      const [{ createObjectURL }, { click }] = [URL, HTMLElement.prototype];
      const files: Blob[] = [];
      URL.createObjectURL = (file) => `${files.push(file as Blob)}`;
      HTMLElement.prototype.click = () => {};
      click.call(button);
      URL.createObjectURL = createObjectURL;
      HTMLElement.prototype.click = click;
      return files[0].text();
    });
  }

  /** Whether a user sees all of it without scrolling: nothing clips it, and nothing lies over it. */
  isInView(target: Locator): Promise<boolean> {
    return target.evaluate((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const edges = [
        [left + 2, y],
        [right - 2, y],
        [x, top + 2],
        [x, bottom - 2],
      ];
      return edges.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    });
  }

  /** The names of the documents and groups in the list. */
  listed(): Promise<string[]> {
    return this.page
      .getByLabel(/^Already known: /)
      .evaluateAll((boxes) => boxes.map((box) => `${box.ariaLabel}`.replace("Already known: ", "")));
  }

  /** Waits, from the next frame on, for the text to be there or gone. Playwright would look only twice a second. */
  async #until(selector: string, text: string, isThere: boolean): Promise<void> {
    await this.page.evaluate(
      async ({ selector, text, isThere, patience }) => {
        await new Promise(requestAnimationFrame);
        const deadline = AbortSignal.timeout(patience);
        while (
          [...document.querySelectorAll(selector)].some((one) => one.textContent.includes(text)) !== isThere
        ) {
          if (deadline.aborted) throw new Error(`"${text}" never ${isThere ? "came" : "went"}.`);
          await new Promise((resolve) => setTimeout(resolve, 10));
        }
      },
      { selector, text, isThere, patience: PATIENCE_MS },
    );
  }

  async summary(): Promise<Summary> {
    await this.settled();
    return JSON.parse(await this.download("JSON"));
  }

  async text(): Promise<string> {
    return (await this.sentences.allTextContents()).join(" ");
  }
}
