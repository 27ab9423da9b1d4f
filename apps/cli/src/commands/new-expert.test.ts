import { expect, test } from "vitest";
import { enterFolder, mas } from "../cli.fixture.js";

test.each(["all", "parser", "qtsg", "style", "facts", "worth", "judge", "relevance"])(
  "refuses the name %s, which mas train has a use for",
  async (name) => {
    enterFolder();
    expect(await mas("new-expert", name)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/is taken/),
    });
  },
);
