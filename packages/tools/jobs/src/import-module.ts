/** The bundler keeps this file apart, since Node 20 cannot `import()` in a script that came from V8's code cache. */
export function importModule(url: string): Promise<{ default?: unknown }> {
  return import(url);
}
