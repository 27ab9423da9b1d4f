import ipaddr from "ipaddr.js";

/**
 * Whether an IP address is on the public internet. Loopback, private, link-local and all other special ranges
 * are not, and nor are the IPv6 forms that wrap such an IPv4 address.
 */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  // On a network with IPv6 alone, every IPv4 site has an address of this form.
  if (address.range() === "rfc6052") return isPublicAddress(address.toByteArray().slice(-4).join("."));
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_UNICAST));
}

const GLOBAL_UNICAST = ipaddr.parseCIDR("2000::/3");
