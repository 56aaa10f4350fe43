import ts from "typescript";

const indent = (text) => text.replaceAll(/^/gm, "  ");
const block = (lines) => (lines.length > 0 ? `{\n${indent(lines.join("\n"))}\n}` : "{}");
export const byName = (a, b) => (a.name < b.name ? -1 : 1);

const isForeign = (symbol) =>
  symbol?.declarations?.some((node) => node.getSourceFile().fileName.includes("/node_modules/"));

const isHidden = ({ name, valueDeclaration: node }) =>
  name.startsWith("#") ||
  name === "prototype" ||
  (node && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier);

/**
 * Prints types as a user meets them. A public type goes by its name, and any other is written out,
 * so that a change shows here however deep it lies, and moving or renaming a private type does not.
 */
export function typePrinter(checker, publicNames) {
  const open = new Set();
  const typeOf = (symbol) => checker.getTypeOfSymbol(symbol);
  const property = (type, name) => typeOf(type.getProperty(name));
  const applied = (name, types = []) =>
    types.length > 0 ? `${name}<${types.map(print).join(", ")}>` : name;

  function union(types) {
    const bracketed = (type) =>
      types.length > 1 && type.getCallSignatures().length > 0 ? `(${print(type)})` : print(type);
    const members = [...new Set(types.map(bracketed))].sort().join(" | ");
    return members.replace("false | true", "boolean");
  }

  function member(symbol, optional) {
    const type = typeOf(symbol);
    const defined = (one) => !(optional && one.flags & ts.TypeFlags.Undefined);
    const text = optional && type.isUnion() ? union(type.types.filter(defined)) : print(type);
    return `${symbol.name}${optional ? "?" : ""}: ${text}`;
  }

  function signature(call) {
    const parameters = call.parameters.map((symbol, index) => {
      const node = symbol.valueDeclaration;
      const text = member(symbol, checker.isOptionalParameter(node));
      return (node.dotDotDotToken ? "..." : "") + text.replace(/^__\d+/, `argument${index + 1}`);
    });
    const generic = applied("", call.typeParameters);
    return `${generic}(${parameters.join(", ")}) => ${print(call.getReturnType())}`;
  }

  function members(type) {
    const calls = type.getCallSignatures().map(signature);
    const inherited = (symbol) =>
      isForeign(symbol.parent) && !(symbol.flags & ts.SymbolFlags.Transient);
    const lines = [
      ...type.getConstructSignatures().map((call) => `new ${signature(call)}`),
      ...checker.getIndexInfosOfType(type).map((at) => `[${print(at.keyType)}]: ${print(at.type)}`),
      ...type
        .getProperties()
        .filter((symbol) => !isHidden(symbol) && !inherited(symbol))
        .sort(byName)
        .map((symbol) => member(symbol, symbol.flags & ts.SymbolFlags.Optional)),
    ];
    return calls.length === 1 && lines.length === 0 ? calls[0] : block([...calls, ...lines]);
  }

  function spellOut(type) {
    if (type.isUnion()) return union(type.types);
    if (type.isIntersection() && type.types.some(({ flags }) => !(flags & ts.TypeFlags.Object))) {
      return type.types.map(print).join(" & ");
    }
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) {
      return checker.typeToString(type);
    }
    if (type.getProperty("_zod")) {
      const sides = ["output", "input"].map((side) => property(property(type, "_zod"), side));
      return applied("ZodType", sides);
    }
    if (checker.isTupleType(type))
      return `[${checker.getTypeArguments(type).map(print).join(", ")}]`;
    if (isForeign(type.symbol) && !type.symbol.name.startsWith("__")) {
      return applied(
        type.symbol.name,
        type.typeArguments?.slice(0, type.target.typeParameters?.length ?? 0),
      );
    }
    return members(type);
  }

  function expand(type) {
    if (type.aliasSymbol?.name === "JSONType") return "JSON";
    if (open.has(type)) return "(recursive)";
    open.add(type);
    const text = spellOut(type);
    open.delete(type);
    return text;
  }

  function print(type) {
    if (publicNames.has(type)) return publicNames.get(type);
    const generic = type.typeArguments && publicNames.get(type.target);
    return generic ? applied(generic, type.typeArguments) : expand(type);
  }

  return expand;
}
