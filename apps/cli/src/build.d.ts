/** Set by the bundler: a digest of all the code and models that decide what a summary says. */
declare const BUILD_DIGEST: string;
