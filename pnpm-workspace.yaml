packages:
  - packages/*/*
  - apps/*
  - scripts/bundle

catalog:
  zod: ^4.6.7

onlyBuiltDependencies:
  - esbuild

ignoredBuiltDependencies:
  - msgpackr-extract
