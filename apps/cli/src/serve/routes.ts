import { DATA_OPTIONS, field } from "@mas/summarize/schema";
import * as z from "zod/mini";
import { BRIEF_OPTIONS, PASSAGES_OPTIONS, sentDocuments, type ValuesOf } from "../requests/fields.js";
import { BRIEFING_REPLY, SUMMARY_REPLY } from "../requests/replies.js";

const documents = sentDocuments("documents", "The texts, each a string or an object");
const known = sentDocuments("known", "What the reader has seen, so that only what is new is told");
const memory = field(
  z.looseObject({}),
  "What earlier briefings told. Send the last reply's with the next request",
);

/** The service's POST routes. `body` checks a request, and with `reply` makes the OpenAPI document. */
export const ROUTES = {
  summarize: {
    purpose: "Summarize documents on one story",
    body: { documents, known, ...DATA_OPTIONS },
    reply: SUMMARY_REPLY,
  },
  brief: {
    purpose: "Group mixed news into stories, and summarize each",
    body: { documents, known, ...BRIEF_OPTIONS, memory },
    reply: { ...BRIEFING_REPLY, memory },
  },
  passages: {
    purpose: "Fill a word budget with the passages that bear on a query",
    body: { documents, ...PASSAGES_OPTIONS },
    reply: SUMMARY_REPLY,
  },
};
export type Route = keyof typeof ROUTES;

/** A request whose body has been checked. */
export type Task = { [Name in Route]: { route: Name; body: ValuesOf<(typeof ROUTES)[Name]["body"]> } }[Route];

/** A task that loads every model of the default method. */
export const WARM_UP: Task = {
  route: "summarize",
  body: {
    documents: [
      { date: "2024-03-05", text: "The old dam burst on Monday, officials said. It flooded six villages." },
      {
        date: "2024-03-06",
        text: "Eight villages were flooded when the dam burst. Repairs will cost $4 million.",
      },
    ],
    query: "What will repairs cost?",
    words: 20,
  },
};
