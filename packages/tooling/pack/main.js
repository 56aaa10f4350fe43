// Packs the packages, and prints the command that installs the named ones.
import { packAll, tarballsFor } from "./tarballs.js";

const ids = process.argv.length > 2 ? process.argv.slice(2) : ["cli"];
const quoted = (path) => (/^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);

try {
  const tarballs = tarballsFor(ids).map(quoted);
  packAll();
  console.log(`\nTo add ${ids.join(" and ")} to your project, run this there:\n`);
  console.log(["npm install", ...tarballs].join(" \\\n  "));
} catch (error) {
  if (!(error instanceof RangeError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
