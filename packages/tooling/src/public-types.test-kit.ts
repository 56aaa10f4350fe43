import ts from "typescript";
import { byName, typePrinter } from "./type-printer.test-kit.js";

/** Every export of some declaration files, with its type, as `{ exports, text }` for each file. */
export function publicTypes(files) {
  const options = { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023 };
  const program = ts.createProgram(files, {
    ...options,
    lib: ["lib.es2023.d.ts"],
    types: ["node"],
  });
  const checker = program.getTypeChecker();

  const modules = files.map((file) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .sort(byName)
      .map((exported) => {
        const symbol =
          exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
        return {
          name: exported.name,
          declaration: symbol.declarations[0],
          comment: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
          type: symbol.flags & ts.SymbolFlags.Type && checker.getDeclaredTypeOfSymbol(symbol),
          value: symbol.flags & ts.SymbolFlags.Value && checker.getTypeOfSymbol(symbol),
        };
      }),
  );

  const named = modules.flat().filter(({ type }) => type?.flags & ts.TypeFlags.StructuredType);
  const expand = typePrinter(checker, new Map(named.map(({ type, name }) => [type, name])));
  return modules.map((exports) => ({
    exports,
    text: exports
      .flatMap(({ name, type, value }) => [
        ...(type ? [`type ${name} = ${expand(type)}\n`] : []),
        ...(value ? [`const ${name}: ${expand(value)}\n`] : []),
      ])
      .join("\n"),
  }));
}
