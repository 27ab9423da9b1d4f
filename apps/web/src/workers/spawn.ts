/**
 * A worker that is started from an http URL obeys only the headers of that response, which a static
 * host does not set. One that is started from a blob inherits the page's Content-Security-Policy.
 */
export function spawnWorker(path: string): Worker {
  const script = `import ${JSON.stringify(new URL(path, location.href))};`;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(url, { type: "module" });
}
