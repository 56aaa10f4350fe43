import { Document, isScalar, Scalar, visit } from "yaml";

/** Text that reading would tidy or doubt, were it not in double quotes. */
const FRAGILE = /^[“”„‘‚\s]|^<<$|[^\P{C}\n]|[^\S \n]| \n|\n\s*$/u;

const isShort = (item: unknown): boolean => isScalar(item) && /^.{0,40}$/.test(String(item.value));

/** Writes plain data as YAML that reads back the same, here and in YAML 1.1 parsers. */
export function toYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  visit(document, {
    Scalar(_, node): void {
      if (typeof node.value === "string" && FRAGILE.test(node.value)) {
        node.type = Scalar.QUOTE_DOUBLE;
      }
    },
    Seq(_, node): void {
      node.flow = node.items.length <= 4 && node.items.every(isShort);
    },
  });
  return document.toString({
    lineWidth: 0,
    doubleQuotedAsJSON: true,
    flowCollectionPadding: false,
  });
}
