import { MasError, type Parser, type RawSentence, readTrees, type Sentence } from "@mas/tree";
import { withFlatTree, withTree } from "./sentence.js";
import { pennTokens } from "./text/forms.js";
import { splitSentences } from "./text/sentences.js";
import { normalizeTree } from "./treebank.js";

export interface CoreNlpOptions {
  /** How long to wait for each request, which holds a few sentences. The default is 60. */
  readonly timeoutSeconds?: number;
}

/** The part of CoreNLP's JSON output that is used. */
interface Reply {
  readonly sentences: readonly {
    readonly parse: string;
    readonly tokens: readonly { readonly lemma: string }[];
  }[];
}

/** Requests stay short, because the server's PCFG parser is cubic. */
const SENTENCES_PER_REQUEST = 8;
const MAX_TOKENS = 80;
const MAX_SECONDS = 86_400;
/** The server gets our tokens, a sentence to a line, so that its trees fit our offsets. */
const PROPERTIES = {
  annotators: "tokenize,ssplit,pos,lemma,parse",
  "tokenize.whitespace": "true",
  "ssplit.eolonly": "true",
  "parse.buildgraphs": "false",
  outputFormat: "json",
};

/** A parser that splits text here, and asks a Stanford CoreNLP server for tags, lemmas and trees. */
export function coreNlpParser(url: string | URL, { timeoutSeconds = 60 }: CoreNlpOptions = {}): Parser {
  const address = addressOf(url);
  if (!(timeoutSeconds > 0 && timeoutSeconds <= MAX_SECONDS))
    throw new MasError("usage", `The parser's time-out must be above 0 and at most ${MAX_SECONDS} seconds.`);
  // Without `timeout`, in whole milliseconds, a stock server gives up after 15 seconds.
  const timeout = `${Math.ceil(timeoutSeconds * 1000)}`;
  address.searchParams.set("properties", JSON.stringify({ ...PROPERTIES, timeout }));
  return {
    split: splitSentences,
    async parse(sentences, { signal } = {}): Promise<Sentence[]> {
      signal?.throwIfAborted();
      const sent = sentences.filter(({ tokens }) => tokens.length > 0 && tokens.length <= MAX_TOKENS);
      const parsed = new Map<RawSentence, Sentence>();
      for (let first = 0; first < sent.length; first += SENTENCES_PER_REQUEST) {
        const batch = sent.slice(first, first + SENTENCES_PER_REQUEST);
        const reply = await post(address, batch.map(lineOf).join("\n"), timeoutSeconds, signal);
        for (const [at, sentence] of readReply(reply, batch, address).entries())
          parsed.set(batch[at], sentence);
      }
      return sentences.map((sentence) => parsed.get(sentence) ?? withFlatTree(sentence));
    },
  };
}

function addressOf(url: string | URL): URL {
  const address = URL.canParse(String(url)) ? new URL(url) : undefined;
  if (address && /^https?:$/.test(address.protocol) && !address.username && !address.password) return address;
  throw new MasError(
    "usage",
    "Give the parser's address as http://HOST:PORT, with no user name or password.",
  );
}

/** Java takes some control characters for spaces or line ends, which would change the count of tokens. */
function lineOf({ tokens }: RawSentence): string {
  return pennTokens(tokens)
    .join(" ")
    .replace(/\p{Cc}/gu, "?");
}

function failure({ origin }: URL, problem: string, cause?: unknown): MasError {
  return new MasError("service", `The CoreNLP server at ${origin} ${problem}.`, { cause });
}

async function post(address: URL, body: string, seconds: number, signal?: AbortSignal): Promise<string> {
  const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
  let response: Response;
  let text: string;
  try {
    response = await fetch(address, {
      method: "POST",
      headers: { "content-type": "text/plain; charset=utf-8" },
      body,
      // The text goes to the server that the user named, and nowhere else.
      redirect: "manual",
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    text = await response.text();
  } catch (cause) {
    signal?.throwIfAborted();
    if (timeout.aborted)
      throw failure(address, `did not answer in ${seconds} s. Check its load and its log`, cause);
    throw failure(address, "cannot be reached. Start it, or check the address", cause);
  }
  if (response.ok) return text;
  const reason = text
    .slice(0, 160)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const status = `${response.status}${reason && ` (${reason})`}`;
  throw failure(address, `answered with status ${status}. Check the address and its log`);
}

function readReply(json: string, batch: readonly RawSentence[], address: URL): Sentence[] {
  try {
    const { sentences }: Reply = JSON.parse(json);
    if (sentences.length !== batch.length) throw new Error("The sentences differ from those sent.");
    return sentences.map(({ parse, tokens }, at) => {
      const given = normalizeTree(readTrees(parse)[0], false);
      if (given?.words.length !== batch[at].tokens.length)
        throw new Error("The tokens differ from those sent.");
      // CoreNLP puts a sentence that it cannot parse under X.
      const confidence = given.tree.label === "X" ? 0 : 1;
      return withTree(batch[at], given.tree, confidence, (text, _tag, token) =>
        (/^[a-z'’]+$/i.test(text) ? tokens[token].lemma : text).toLowerCase(),
      );
    });
  } catch (cause) {
    const remedy = "Check that it is CoreNLP, with English models";
    throw failure(address, `did not send a tree for each sentence. ${remedy}`, cause);
  }
}
