import {
  type ConversationResult,
  InputError,
  type Label,
  type LabelInput,
  type RowName,
} from "@doubleblind/core";
import { rowKey, suggest } from "@doubleblind/core/internal";
import { namedRows } from "@doubleblind/scorers/internal";

const MOST_LISTED = 12;

const fits = (name: RowName, { check, subject, turn, nth }: LabelInput): boolean =>
  name.check === check &&
  (subject ?? name.subject) === name.subject &&
  (turn ?? name.turn) === name.turn &&
  (nth ?? name.nth ?? 1) === (name.nth ?? 1);

function listed(rows: readonly { name: RowName; status: string }[]): string {
  const lines = rows.slice(0, MOST_LISTED).map(({ name: { subject, turn, nth }, status }) => {
    const flags = [
      subject !== undefined && `--subject ${JSON.stringify(subject)}`,
      turn !== undefined && `--turn ${turn}`,
      nth !== undefined && `--nth ${nth}`,
    ];
    return `\n  ${flags.filter(Boolean).join(" ") || "with no subject or turn"} (${status})`;
  });
  const rest = rows.length - lines.length;
  return lines.join("") + (rest > 0 ? `\n  and ${rest} more` : "");
}

/** The name under which the one row that fits is labelled. Otherwise it says what there is to choose from. */
export function findRow(
  result: ConversationResult,
  labels: readonly Label[],
  wanted: LabelInput,
): RowName {
  const { id, checks, reason } = result;
  const { check } = wanted;
  const withdraws = wanted.status === "withdrawn";
  const own = labels.filter(({ conversation }) => conversation === id);
  const rows = namedRows(result, checks).flatMap(({ row, name }) => {
    const label = own.find((one) => one.id === row.labelled?.id);
    // A row whose turn has moved keeps the name of its label, which is then replaced.
    const same =
      label && (withdraws || (row.subject !== undefined && label.row.subject === row.subject));
    return withdraws && !label ? [] : { name, status: row.status, logged: same ? label.row : name };
  });
  // A label can be withdrawn even where this rubric has no row for it.
  for (const { row, status } of withdraws ? own : []) {
    if (!rows.some(({ name }) => rowKey(name) === rowKey(row)))
      rows.push({ name: row, status, logged: row });
  }

  const fitting = rows.filter(({ name }) => fits(name, wanted));
  // Or a row that names no subject or no turn could not be told from those that do.
  const exact = fitting.filter(
    ({ name }) => name.subject === wanted.subject && name.turn === wanted.turn,
  );
  const [found, ...rest] = exact.length === 1 ? exact : fitting;
  if (found && rest.every(({ logged }) => logged === found.logged)) return found.logged;

  const what = withdraws ? "label" : "row";
  if (found)
    throw new InputError(`${id} has ${fitting.length} such ${what}s. Say which:${listed(fitting)}`);
  const others = rows.filter(({ name }) => name.check === check);
  if (others.length > 0)
    throw new InputError(`${id} has no such ${what} of ${check}. It has:${listed(others)}`);
  if (checks.length === 0 && !withdraws)
    throw new InputError(`${id} has no rows to label. ${reason ?? ""}`.trim());
  const known = [...new Set(rows.map(({ name }) => name.check))];
  throw new InputError(`${id} has no ${what} of "${check}".${suggest(check, known)}`);
}
