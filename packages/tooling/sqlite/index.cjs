// Stands in for better-sqlite3 in the checkout, with the version that npm gives users on this Node.
const isNode20 = Number.parseInt(process.versions.node, 10) < 22;
module.exports = require(isNode20 ? "better-sqlite3-12" : "better-sqlite3-13");
