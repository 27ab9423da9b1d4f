#!/usr/bin/env node
import module from "node:module";

// Node 22.1 and later keep compiled code on disk. It covers only what is loaded after this call.
(module as { enableCompileCache?: () => void }).enableCompileCache?.();

const { main } = await import("./main.js");
const { endQuietlyOnClosedPipe, report } = await import("./terminal/exit.js");

// No SIGINT handler is ever set: Node's own ends the process at once, where one in JavaScript would wait for the solver.
endQuietlyOnClosedPipe();
process.on("uncaughtException", (error) => process.exit(report(error)));
process.exitCode = await main(process.argv.slice(2));
