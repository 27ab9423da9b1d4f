import { afterEach, expect, test, vi } from "vitest";
import { readAnswer } from "./answer.js";
import { chatEditor } from "./index.js";

const DONE = { choices: [{ message: { content: "[1] Done." }, finish_reason: "stop" }] };

/** Asks a server that gives these responses in turn. */
function ask(responses: Response[], options = {}, content = "Edit.") {
  const fetch = vi.fn(async (_url: URL, _init: RequestInit) => responses.shift());
  const editor = chatEditor({ url: "http://editor.test", model: "m", key: "sesame", fetch, ...options });
  return { fetch, reply: editor([{ role: "user", content }]) };
}

afterEach(() => void vi.useRealTimers());

test.each([
  ["http://editor.test:11434", "http://editor.test:11434/v1/chat/completions"],
  ["https://editor.test/api/v1/", "https://editor.test/api/v1/chat/completions"],
  ["https://editor.test/a/chat/completions?version=2", "https://editor.test/a/chat/completions?version=2"],
])("%s is asked at %s", async (url, endpoint) => {
  const { fetch, reply } = ask([Response.json(DONE)], { url });
  expect(await reply).toEqual({ text: "[1] Done.", isCutShort: false });
  expect(fetch.mock.calls[0][0].href).toBe(endpoint);
});

test.each(["30", "Mon, 01 Jan 2024 00:00:30 GMT"])("it waits out Retry-After: %s", async (wait) => {
  vi.useFakeTimers({ now: Date.UTC(2024, 0, 1), toFake: ["setTimeout", "Date"] });
  const { fetch, reply } = ask([
    new Response(null, { status: 429, headers: { "retry-after": wait } }),
    Response.json(DONE),
  ]);
  await vi.advanceTimersByTimeAsync(29_999);
  expect(fetch).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1);
  expect((await reply).text).toBe("[1] Done.");
});

test("it does not begin a wait that would pass the time allowed", async () => {
  const { reply } = ask([new Response(null, { status: 503, headers: { "retry-after": "3600" } })]);
  await expect(reply).rejects.toMatchObject({ code: "service", message: expect.stringContaining("3600 s") });
});

test.each([
  [401, { error: { message: "Incorrect API key provided: sesame" } }, "usage", /refused the key .*\*\*\*/],
  [404, { error: { message: 'model "m" not found, try pulling it first' } }, "usage", /has no model "m"/],
  [400, { message: "Invalid model: m" }, "usage", /has no model "m"/],
  [404, {}, "usage", /no such address/],
  [307, {}, "usage", /redirects/],
  [400, { error: { message: "the request exceeds the available context size" } }, "service", /context size/],
  [429, { error: { code: "insufficient_quota" } }, "service", /refused the request/],
  [
    200,
    { error: "Unexpected endpoint or method. (POST /api)" },
    "usage",
    /Unexpected endpoint.*ends in \/v1/,
  ],
  [200, { error: { code: 402, message: "No credit" } }, "service", /refused the request \(402: No credit/],
  [200, { choices: [] }, "service", /not a chat completion/],
])("status %i with %j is final", async (status, body, code, message) => {
  const { fetch, reply } = ask([Response.json(body, { status })]);
  await expect(reply).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  expect(fetch).toHaveBeenCalledTimes(1);
});

test.each([{ url: "editor.test:11434" }, { url: "http://me:sesame@editor.test" }, { key: "open\nsesame" }])(
  "%j is refused, and not repeated",
  (options) => expect(() => ask([], options)).toThrow(/^(?!.*sesame).*editor/s),
);

test.each([
  ["eos", false],
  ["abort", true],
  ["model_length", true],
  ["error", true],
  [null, true],
])("the finish_reason %s is a cut: %s", async (finish_reason, isCutShort) => {
  const { reply } = ask([Response.json({ choices: [{ ...DONE.choices[0], finish_reason }] })]);
  expect((await reply).isCutShort).toBe(isCutShort);
});

test("content may come in parts, and thoughts are no part of the answer", async () => {
  const content = [
    { type: "thinking", thinking: [{ type: "text", text: "[2] Perhaps." }] },
    { type: "text", text: "[THINK]\n[3] Or this.\n[/THINK][1] " },
    { type: "text", text: "Done." },
  ];
  const { reply } = ask([Response.json({ choices: [{ message: { content }, finish_reason: "stop" }] })]);
  expect(readAnswer((await reply).text).lines).toMatchObject([{ number: 1, text: "Done." }]);
  expect(readAnswer("[THINK]\n[3] Or this.").lines).toEqual([]);
});

test("a prompt that the server cut is no brief, and the message says what to set", async () => {
  const having = (prompt_tokens: number) =>
    ask([Response.json({ ...DONE, usage: { prompt_tokens } })], {}, "bridge ".repeat(3000)).reply;
  for (const tokens of [4096, 4095, 2050, 2502])
    await expect(having(tokens)).rejects.toThrow(/read only \d+ tokens.*OLLAMA_CONTEXT_LENGTH=8192/);
  for (const tokens of [0, 4500, 8192]) expect((await having(tokens)).text).toBe("[1] Done.");
});

test("the wait behind our own requests does not count against the timeout", async () => {
  const turn = () => new Promise((done) => setImmediate(() => setImmediate(done)));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  const answeredAt = (seconds: number) => {
    const fetch = (_url: URL, { signal }: RequestInit) =>
      new Promise((done, fail) => {
        setTimeout(() => done(Response.json(DONE)), 1000 * seconds);
        signal.addEventListener("abort", fail);
      });
    return ask([], { fetch, timeout: 10 }).reply.then(
      ({ text }) => text,
      ({ message }) => message,
    );
  };
  const replies = [8, 16, 24, 40].map(answeredAt);
  for (const reply of replies.slice(0, 3)) {
    await vi.advanceTimersByTimeAsync(8000);
    expect(await reply).toBe("[1] Done.");
    await turn();
  }
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await replies[3]).toMatch(/no answer in 10 s/);
});
