import querystring from "node:querystring";

export function withoutLogin(url: URL): URL {
  return Object.assign(new URL(url), { username: "", password: "" });
}

/** The address as a message may show it. */
export function nameOf(address: string): string {
  return URL.canParse(address) ? withoutLogin(new URL(address)).href : address.replace(/\/\/.*@/, "//");
}

/** The header for the user name and password in an address. A "%" that opens no escape stands for itself. */
export function authorizationOf({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(querystring.unescape(`${username}:${password}`)).toString("base64")}`;
}
