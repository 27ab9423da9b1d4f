import { execFile, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { type Browser, chromium, firefox } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../../..");
export const EXAMPLE = join(ROOT, "examples/articles");
const CLI = join(ROOT, "apps/cli/dist/lib/mas.js");

/** Each window would spend a second on its address bar's menus. The list replaces Playwright's, so the rest is from that. */
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  "AimEnabled,DialMediaRouteProvider,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,Translate",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding",
];

/** `mas web` from the built command line, and a browser to visit it with. */
export interface Site {
  readonly url: string;
  readonly browser: Browser;
  close(): Promise<void>;
}

export async function mas(args: readonly string[], cwd = EXAMPLE): Promise<string> {
  return (await promisify(execFile)(process.execPath, [CLI, ...args], { cwd })).stdout;
}

/** Playwright drives a stock Firefox over WebDriver BiDi, and turns off each browser's background networking. */
function launch(): Promise<Browser> {
  const { MAS_BROWSER, CHROMIUM = "/usr/bin/chromium", FIREFOX = "/usr/bin/firefox-esr" } = process.env;
  const args = [`--disable-features=${UNWANTED_FEATURES}`];
  if (MAS_BROWSER !== "firefox") return chromium.launch({ executablePath: CHROMIUM, args });
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: FIREFOX,
    firefoxUserPrefs: {
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "ui.prefersReducedMotion": 1,
    },
  });
}

export async function openSite(): Promise<Site> {
  const server = spawn(process.execPath, [CLI, "web", "--port", "0", "--quiet"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    for await (const url of createInterface(server.stdout)) {
      const browser = await launch();
      return { url, browser, close: () => browser.close().finally(() => server.kill()) };
    }
    throw new Error("mas web stopped. Is the project built?");
  } catch (error) {
    server.kill();
    throw error;
  }
}
