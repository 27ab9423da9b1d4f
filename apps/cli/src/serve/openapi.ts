import * as z from "zod/mini";
import manifest from "../../package.json" with { type: "json" };
import { PROBLEMS } from "./problems.js";
import { ROUTES } from "./routes.js";

const Problem = z.object({ error: z.object({ code: z.enum(Object.keys(PROBLEMS)), message: z.string() }) });
const Health = z.object({ status: z.literal("ok"), version: z.string(), running: z.int(), waiting: z.int() });
export type Health = z.infer<typeof Health>;

function jsonSchemaOf(schema: z.ZodMiniType): Record<string, unknown> {
  const { $schema, ...rest } = z.toJSONSchema(schema);
  return rest;
}

function content(schema: object): object {
  return { "application/json": { schema } };
}

/** OpenAPI 3.1, whose schemas are JSON Schema as Zod writes it. */
export function openApiDocument(needsToken: boolean): object {
  const causes = Object.values(PROBLEMS);
  const failures = causes.map(([status]) => {
    const description = causes.flatMap(([other, cause]) => (other === status ? `${cause}.` : [])).join(" ");
    return [status, { description, content: content({ $ref: "#/components/schemas/Problem" }) }];
  });
  const success = (reply: z.ZodMiniType): object => ({
    200: { description: "Done", content: content(jsonSchemaOf(reply)) },
  });
  const posts = Object.entries(ROUTES).map(([route, { purpose, body, reply }]) => {
    const request = z.strictObject({ ...body, documents: z.nonoptional(body.documents) });
    const post = {
      operationId: route,
      summary: purpose,
      requestBody: { required: true, content: content(jsonSchemaOf(request)) },
      responses: { ...success(z.looseObject(reply)), ...Object.fromEntries(failures) },
    };
    return [`/${route}`, { post }];
  });
  const health = {
    operationId: "health",
    summary: "Show the load",
    security: [],
    responses: success(Health),
  };
  return {
    openapi: "3.1.0",
    info: { title: "mas", version: manifest.version, description: "Short, traceable summaries, offline." },
    paths: { ...Object.fromEntries(posts), "/health": { get: health } },
    components: {
      schemas: { Problem: jsonSchemaOf(Problem) },
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
    security: needsToken ? [{ token: [] }] : [],
  };
}
