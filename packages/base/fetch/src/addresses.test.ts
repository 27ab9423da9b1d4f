import { expect, test } from "vitest";
import { isPublicAddress } from "./addresses.js";

test.each(["93.184.215.14", "172.32.0.1", "2606:4700::1111", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e"])(
  "%s is public",
  (address) => expect(isPublicAddress(address)).toBe(true),
);

test.each([
  ...[
    "127.0.0.1",
    "127.9.9.9",
    "0.0.0.0",
    "10.1.2.3",
    "172.16.0.1",
    "192.168.1.1",
    "169.254.1.1",
    "100.64.0.1",
  ],
  ...["198.18.0.1", "224.0.0.1", "255.255.255.255", "::", "::1", "fe80::1", "fd00::1", "fec0::1", "ff02::1"],
  ...[
    "::ffff:127.0.0.1",
    "::ffff:a01:203",
    "::7f00:1",
    "64:ff9b::a01:203",
    "64:ff9b:1::a01:203",
    "2002:a01:203::1",
  ],
  "news.example",
])("%s is not", (address) => expect(isPublicAddress(address)).toBe(false));
