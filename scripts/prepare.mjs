// npm builds a git dependency through `prepare`. pnpm runs it too, in the middle of that build, and must not.
if (process.env.npm_config_user_agent?.startsWith("npm/")) await import("./setup.mjs");
