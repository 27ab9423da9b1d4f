import { expect, test } from "vitest";
import { COMMANDS } from "./commands.js";

test.each(Object.entries(COMMANDS))(
  "%s gets each flag under the key that its type promises",
  (_, { flags }) => {
    expect(Object.values(flags).map((flag) => flag.attributeName())).toEqual(Object.keys(flags));
  },
);
