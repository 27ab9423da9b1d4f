import { chatEditor, edit, writeBrief } from "@mas/editor";
import { type PrepareOptions, prepare, type Recipe } from "@mas/pipeline";
import { inOneLanguage, recipeOf, type SummarizeOptions, summarize } from "@mas/summarize";
import { type Document, MasError, type Summary } from "@mas/tree";
import { getProxyForUrl } from "proxy-from-env";
import { Agent, type Dispatcher, fetch, ProxyAgent, type RequestInit } from "undici";
import type { EditorChoice } from "../job.js";
import { keyFor } from "./choice.js";

const THIS_MACHINE = /^(?:localhost|127(?:\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
/** The editor's own time limit stands in place of undici's five minutes. */
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

/** The editor's summary, or the default's with a note that says why. A wrong key or model is thrown. */
export async function summarizeWithEditor(
  documents: readonly Document[],
  options: SummarizeOptions & PrepareOptions,
  choice: EditorChoice,
): Promise<Summary> {
  const {
    language,
    notes,
    known,
    documents: own,
  } = await inOneLanguage(documents, options.known ?? [], options);
  const outcome =
    language === "en"
      ? await askEditor(own, { ...options, known }, choice)
      : "The editor was not asked, since only cuts in English can be checked.";
  if (typeof outcome !== "string") return { ...outcome, notes: [...notes, ...outcome.notes] };
  const summary = await summarize(documents, options);
  return { ...summary, notes: [`This is the default method's summary. ${outcome}`, ...summary.notes] };
}

/** A string says why there is no summary. */
async function askEditor(
  documents: readonly Document[],
  options: SummarizeOptions & PrepareOptions,
  choice: EditorChoice,
): Promise<Summary | string> {
  const key = keyFor(choice);
  const brief = await writeBrief(await prepare(documents, recipeOf(options) as Recipe, options), options);
  if (brief.anythingNew === false) return "The editor was not asked, since nothing is new.";
  const dispatcher = routeTo(new URL(choice.url));
  try {
    const editor = chatEditor({
      ...choice,
      key,
      fetch: (url, init) => fetch(url, { ...(init as RequestInit), dispatcher }) as Promise<Response>,
    });
    const verdict = await edit(brief, editor);
    if ("summary" in verdict) return verdict.summary;
    return `The check refused all of the editor's tries. In the last: ${verdict.reason}.`;
  } catch (error) {
    if (error instanceof MasError && error.code === "service") return error.message;
    throw error;
  } finally {
    await dispatcher.destroy();
  }
}

/** Text for a server on this machine never goes through a proxy. */
function routeTo(url: URL): Dispatcher {
  const proxy = THIS_MACHINE.test(url.hostname) ? "" : getProxyForUrl(url.href);
  return proxy ? new ProxyAgent({ uri: proxy, proxyTunnel: false, ...NO_TIMEOUTS }) : new Agent(NO_TIMEOUTS);
}
