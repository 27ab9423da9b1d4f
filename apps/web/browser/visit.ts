import { readFile } from "node:fs/promises";
import type { Summary } from "@mas/tree";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import type { Site } from "./site.js";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** The app as a user meets it: controls are found by their role and name. */
export class Visit {
  readonly page: Page;
  /** Every URL that the page or its workers asked for. */
  readonly requests: string[] = [];
  /** Uncaught errors and the console's errors, where the browser reports what its policy blocked. */
  readonly errors: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.context().on("request", (request) => this.requests.push(request.url()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  static async open({ browser, url }: Site, options: BrowserContextOptions = DESKTOP): Promise<Visit> {
    const visit = new Visit(await browser.newPage({ reducedMotion: "reduce", ...options }));
    await visit.page.goto(url);
    await visit.settled();
    return visit;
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
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.page.getByRole("status").filter({ hasText: /word/ }).waitFor();
  }

  async setBudget(words: number): Promise<void> {
    await this.field("Exact number of words").fill(String(words));
    await this.page.keyboard.press("Enter");
  }

  async useMethod(method: string): Promise<void> {
    await this.page.getByRole("combobox", { name: "Method" }).selectOption(method);
    await this.settled();
  }

  async addFiles(files: Readonly<Record<string, string | Buffer>>): Promise<void> {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button("Add files").click(),
    ]);
    await chooser.setFiles(
      Object.entries(files).map(([name, contents]) => ({
        name,
        mimeType: "",
        buffer: Buffer.from(contents),
      })),
    );
  }

  /** A real drag from outside the browser, which is the only kind that can carry a folder. */
  async drop(paths: string[]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await session.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
    }
  }

  async download(format: string): Promise<string> {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(`Download as ${format}`).click(),
    ]);
    return readFile(await file.path(), "utf8");
  }

  async summary(): Promise<Summary> {
    await this.settled();
    return JSON.parse(await this.download("JSON"));
  }

  async text(): Promise<string> {
    return (await this.sentences.allTextContents()).join(" ");
  }
}
