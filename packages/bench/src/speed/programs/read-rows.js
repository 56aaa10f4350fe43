// The floor of rescoring: reads every row of a log, and parses its JSON.
import Database from "better-sqlite3";

const db = new Database(process.argv[2], { readonly: true });
for (const data of db.prepare("SELECT data FROM events").pluck().iterate()) JSON.parse(data);
