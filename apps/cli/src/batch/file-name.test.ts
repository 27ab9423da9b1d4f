import fc from "fast-check";
import { expect, it } from "vitest";
import { collisionKeyOf, fileNameOf } from "./file-name.js";

const ids = fc.string({
  unit: fc.constantFrom(..."./\\%2F:a\0é𝔸 "),
  minLength: 1,
  maxLength: 150,
  size: "max",
});

it("leaves ordinary ids as they are", () => {
  for (const id of ["D1001A", "D0703A-B", "São Bento 2.1", "console"]) expect(fileNameOf(id)).toBe(id);
});

it("escapes the names of Windows devices", () => {
  expect(["nul", "COM1.log"].map(fileNameOf)).toEqual(["%6Eul", "%43OM1.log"]);
});

it("gives one short, visible path segment that stands for its id alone", () => {
  const property = fc.property(ids, (id) => {
    const name = fileNameOf(id);
    expect(name).toMatch(/^[^./\\:\0][^/\\:\0]*$/);
    expect(Buffer.byteLength(name)).toBeLessThanOrEqual(200);
    if (name.includes("~")) expect(fileNameOf(`${id}a`)).not.toBe(name);
    else expect(decodeURIComponent(name)).toBe(id);
  });
  fc.assert(property, { seed: 1 });
});

it("knows which names a disk may take for the same", () => {
  expect(collisionKeyOf("Cafe\u0301")).toBe(collisionKeyOf("caf\u00e9"));
});
