// Writes the types of the API and the socket from the Python models. --check only compares.
// The generator needs TypeScript 5's API, so that is installed beside the 7 that checks types.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import openapiTS, { astToString } from "openapi-typescript";

const FILE = "src/api/schema.d.ts";

const document = JSON.parse(execFileSync(resolve("../.venv/bin/python"), ["scripts/schema.py"]));
const declarations = astToString(await openapiTS(document, { defaultNonNullable: false }));
const types = `// Generated from the Python models by \`npm run types\`. Do not edit.\n\n${declarations}`;

if (!process.argv.includes("--check")) {
  writeFileSync(FILE, types);
} else if (readFileSync(FILE, "utf8") !== types) {
  console.error(`${FILE} is behind the Python models. Run \`npm run types\` in frontend/.`);
  process.exit(1);
}
