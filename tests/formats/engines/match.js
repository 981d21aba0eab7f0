// Runs cases through JavaScript's RegExp. test-engines.c describes the exchange.
const lines = require("fs").readFileSync(0, "utf8").split("\n").slice(0, -1);

while (lines.length > 0) {
  const [pattern, count] = lines.splice(0, 2);
  const regex = new RegExp(pattern, "u");

  // source escapes whatever could not stand between two slashes.
  if (regex.source !== pattern) throw new Error(`not fit for a literal: ${pattern}`);
  const accepted = lines.splice(0, Number(count)).filter((word) => regex.test(word));
  process.stdout.write([...accepted, "END\n"].join("\n"));
}
