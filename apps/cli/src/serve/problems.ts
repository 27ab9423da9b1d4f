import { type Failure, safeLine } from "@mas/jobs";

/** The status of each error's code, and what the OpenAPI document says of it. */
export const PROBLEMS = {
  usage: [400, "The body is not JSON, or an option is wrong"],
  token: [401, "The token is missing or wrong"],
  origin: [403, "The request comes from a web page, or names another host"],
  route: [404, "There is no such route"],
  method: [405, "The route takes another method"],
  size: [413, "The body is over the size limit"],
  type: [415, "The Content-Type is not application/json"],
  input: [422, "The documents cannot be summarized"],
  budget: [422, "Nothing fits the budget"],
  model: [500, "A model cannot be used"],
  expert: [500, "An expert failed"],
  internal: [500, "Something unexpected failed"],
  service: [502, "The parser's server failed"],
  busy: [503, "The queue is full, or the service is stopping"],
  timeout: [504, "The time limit passed"],
} as const satisfies Record<Failure["code"], unknown> & Record<string, readonly [number, string]>;

const HEADERS: Partial<Record<keyof typeof PROBLEMS, Record<string, string>>> = {
  token: { "www-authenticate": "Bearer" },
  method: { allow: "POST" },
  busy: { "retry-after": "1" },
};

export function problem(code: keyof typeof PROBLEMS, message: string): Response {
  const error = { code, message: safeLine(message) };
  return Response.json({ error }, { status: PROBLEMS[code][0], headers: HEADERS[code] });
}
