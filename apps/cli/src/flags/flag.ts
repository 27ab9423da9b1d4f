import { Option } from "commander";

/** An option that knows the type of its value. `value` is never set: only the compiler reads it. */
export type Flag<Value> = Option & { readonly value: Value };

/** What commander gives for a table of flags. Each key must be commander's name for its flag. */
export type ValuesOf<Table> = {
  readonly [Name in keyof Table]: Table[Name] extends Flag<infer Value> ? Value : never;
};

/** The values to choose from, or a function that reads one. A repeatable flag's also gets those before. */
type Form<Value> = readonly Value[] | ((text: string, earlier: never) => Value);

export function flag<Value = string>(
  usage: string,
  help: string,
  form?: Form<Value>,
): Flag<Value | undefined>;
export function flag<Value>(usage: string, help: string, form: Form<Value>, byDefault: Value): Flag<Value>;
export function flag(usage: string, help: string, form?: Form<unknown>, byDefault?: unknown): Option {
  const option = new Option(usage, help).default(byDefault);
  if (typeof form === "function") return option.argParser(form as (text: string) => unknown);
  return form ? option.choices(form as readonly string[]) : option;
}

/** A flag that takes no value. */
export function toggle(usage: string, help: string): Flag<boolean | undefined> {
  return flag<boolean>(usage, help);
}

export function required<Value>(optional: Flag<Value | undefined>): Flag<Value> {
  return optional.makeOptionMandatory() as Flag<Value>;
}

/** Puts the flags under a heading in the help. */
export function group<Table extends Record<string, Option>>(heading: string, flags: Table): Table {
  for (const option of Object.values(flags)) option.helpGroup(heading);
  return flags;
}
