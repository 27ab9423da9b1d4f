packages:
  - packages/*
  - apps/*

catalog:
  zod: ^4.6.7

onlyBuiltDependencies:
  - esbuild

ignoredBuiltDependencies:
  - msgpackr-extract
