declare module "jstat" {
  type Functions<Shape extends number[]> = Record<
    "cdf" | "inv",
    (at: number, ...shape: Shape) => number
  >;
  const jStat: { beta: Functions<[a: number, b: number]>; studentt: Functions<[degrees: number]> };
  export default jStat;
}
