// Records each built package's public API in its api/ folder. With --check, fails if a record is out of date.
import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig, type IConfigFile } from "@microsoft/api-extractor";
import { ROOT, workspacesIn } from "./workspace.js";

const isCheck = process.argv.includes("--check");
const SILENT = { default: { logLevel: "none" } };

const configs = workspacesIn("packages")
  .filter((library) => !library.private)
  .flatMap(({ folder, exports = {} }) => {
    mkdirSync(join(folder, "api"), { recursive: true });
    return Object.values(exports)
      .filter(({ types }) => types)
      .map(({ types }) =>
        ExtractorConfig.prepare({
          packageJsonFullPath: join(folder, "package.json"),
          configObjectFullPath: undefined,
          configObject: {
            projectFolder: folder,
            mainEntryPointFilePath: join(folder, types),
            newlineKind: "lf",
            compiler: {
              overrideTsconfig: {
                compilerOptions: { module: "NodeNext", target: "ES2023", skipLibCheck: true },
              },
            },
            apiReport: {
              enabled: true,
              reportFileName: basename(types, ".d.ts"),
              reportFolder: join(folder, "api"),
              reportTempFolder: join(ROOT, ".cache/api", basename(folder)),
              includeForgottenExports: true,
              tagsToReport: {},
            },
            messages: { extractorMessageReporting: SILENT, tsdocMessageReporting: SILENT },
          } as IConfigFile,
        }),
      );
  });

const compilerState = CompilerState.create(configs[0], {
  additionalEntryPoints: configs.map(({ mainEntryPointFilePath }) => mainEntryPointFilePath),
});
const messageCallback = (message: { handled: boolean }): void => {
  message.handled = true;
};
const changed = configs.filter(
  (config) =>
    Extractor.invoke(config, { localBuild: !isCheck, compilerState, messageCallback }).apiReportChanged,
);
for (const { reportFilePath } of changed)
  console.log(`${isCheck ? "Out of date" : "Wrote"}: ${reportFilePath}`);
if (isCheck && changed.length > 0) {
  console.log('Run "npm run api", and review the difference.');
  process.exitCode = 1;
}
