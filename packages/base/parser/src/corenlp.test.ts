import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { coreNlpParser } from "./corenlp.js";
import { bracketsOf, parseText } from "./parse-text.fixture.js";

async function serve(answer) {
  const server = createServer(async (request, response) => answer(await text(request), response, request));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

function replyTo(body) {
  const sentences = body.split("\n").map((line) => {
    const words = line.split(" ");
    const parse = `(ROOT\n  (NP (NML ${words.map((word) => `(NN ${word})`).join(" ")})))`;
    return { parse, tokens: words.map((word) => ({ lemma: word.replace(/s$/, "") })) };
  });
  return JSON.stringify({ sentences });
}

it("sends treebank tokens, and fits the trees to the source's own", async () => {
  const bodies = [];
  const url = await serve((body, response) => {
    bodies.push(body);
    response.end(replyTo(body));
  });
  const parsed = await parseText(
    coreNlpParser(url),
    `${"word ".repeat(81)}\n\n${"“Boats” (5%). ".repeat(9)}`,
  );
  expect(bodies.map((body) => body.split("\n").length)).toEqual([8, 1]);
  expect(bodies[1]).toBe("`` Boats '' -LRB- 5 % -RRB- .");
  expect(parsed[0].confidence).toBe(0);
  expect(bracketsOf(parsed[9])).toBe(
    "(NP (NN “) (NN Boats) (NN ”) (NN -LRB-) (NN 5) (NN %) (NN -RRB-) (NN .))",
  );
  expect(parsed[9].tokens.map(({ lemma }) => lemma).join("")).toBe("“boat”(5%).");
});

it.each([
  [undefined, "60000"],
  [90.0005, "90001"],
])("tells the server how long it may take, given %s seconds", async (timeoutSeconds, timeout) => {
  let properties = {};
  const url = await serve((body, response, request) => {
    properties = JSON.parse(new URL(request.url, url).searchParams.get("properties"));
    response.end(replyTo(body));
  });
  await parseText(coreNlpParser(url, { timeoutSeconds }), "Boats sail.");
  expect(properties).toMatchObject({ timeout, outputFormat: "json" });
});

it.each([
  [/did not answer in 0.2 s/, () => {}, 0.2],
  [/cannot be reached/, (_, response) => response.destroy()],
  [/status 500 \(Out of memory\)/, (_, response) => response.writeHead(500).end("Out of\nmemory")],
  [/status 307\./, (_, response) => response.writeHead(307, { location: "/elsewhere" }).end()],
  [/did not send a tree/, (_, response) => response.end("<html>")],
  [/did not send a tree/, (body, response) => response.end(replyTo(`${body} extra`))],
])("fails with %s", async (message, answer, timeoutSeconds) => {
  const parser = coreNlpParser(await serve(answer), { timeoutSeconds });
  await expect(parseText(parser, "Boats sank.")).rejects.toMatchObject({
    code: "service",
    message: expect.stringMatching(message),
  });
});

it("stops waiting when its signal is aborted", async () => {
  const controller = new AbortController();
  const parser = coreNlpParser(await serve(() => controller.abort("enough")));
  await expect(parseText(parser, "Boats sank.", { signal: controller.signal })).rejects.toBe("enough");
});

it.each(["localhost:9000", "no address", "http://ann:secret@127.0.0.1"])("refuses the address %s", (url) => {
  expect(() => coreNlpParser(url)).toThrow("Give the parser's address as http://HOST:PORT");
});
