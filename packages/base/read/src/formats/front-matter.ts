import { isMap, isScalar, parseDocument } from "yaml";
import { type Fields, lowerCaseFields } from "../records/values.js";

/** A slip in the front matter spoils only its own field. */
export function yamlFields(yaml: string): Fields {
  const { contents } = parseDocument(yaml, { schema: "failsafe" });
  const pairs = isMap(contents) ? contents.items : [];
  return lowerCaseFields(
    Object.fromEntries(pairs.map(({ key, value }) => [`${key}`, isScalar(value) ? value.value : undefined])),
  );
}
