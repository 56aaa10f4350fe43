import type { Passage } from "../text/passage.js";
import type { Span } from "../text/token.js";

const CONTEXT = 8;
const JOINED_BEFORE = /\w[.@_+/-]?$/;
const JOINED_AFTER = /^(?:[.@_/-]\w|\w)/;
const MERIDIEM = /\d ?([ap])\.?m\b/i;
const DECIMAL = /^\d+\.\d+$/;

/** An address, a version or a seat such as 12A, in which any other character makes another value. */
export function isCode(written: string, counted: boolean): boolean {
  if (!/^[!-~]+$/.test(written) || MERIDIEM.test(written)) return false;
  const mixed = !counted && /\d/.test(written) && /[a-z]/i.test(written);
  return mixed || /\w@\w|:\/\/|\w\w\.[a-z]{2}|\d\.\d+\.\d/.test(written) || DECIMAL.test(written);
}

/** Whether the words at a span are another code or time, however alike: 3.1 for 3.10, 9pm for 9am. */
export function isOtherCode(
  passage: Passage,
  span: Span,
  { written, code }: { written: string; code: boolean },
): boolean {
  const half = MERIDIEM.exec(written)?.[1]?.toLowerCase();
  if (!code && !half) return false;
  const { evidence, start, end } = passage.quote(span);
  const after = passage.text.slice(end, end + CONTEXT);
  if (half) return (MERIDIEM.exec(evidence + after)?.[1]?.toLowerCase() ?? half) !== half;
  // A number may have its unit joined to it, or be spelt out.
  if (DECIMAL.test(written)) {
    return (
      /^\.\d/.test(after) ||
      (DECIMAL.test(evidence) && written.endsWith("0") && evidence !== written)
    );
  }
  const before = passage.text.slice(Math.max(0, start - CONTEXT), start);
  return JOINED_BEFORE.test(before) || JOINED_AFTER.test(after);
}
