// Builds beside dist/ and renames each file in, the page last, so that a running server never
// serves half a build. The files of the last build stay a while, for pages that are still open.
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "vite";

const KEPT_MS = 10 * 60 * 1000;

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());

const staging = mkdtempSync("node_modules/.build-");
try {
  await build({ logLevel: "warn", build: { outDir: staging } });
  const parts = filesIn(staging).filter((name) => name !== "index.html");
  for (const name of [...parts, "index.html"]) {
    mkdirSync(dirname(join("dist", name)), { recursive: true });
    renameSync(join(staging, name), join("dist", name));
  }
} finally {
  rmSync(staging, { recursive: true });
}
for (const name of filesIn("dist")) {
  const path = join("dist", name);
  if (Date.now() - statSync(path).mtimeMs > KEPT_MS) rmSync(path, { force: true });
}
