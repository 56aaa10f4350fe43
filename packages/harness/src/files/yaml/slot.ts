import { z } from "zod";

type Schema = z.core.$ZodType;

/** The plain forms that a schema accepts, with its wrappers and unions opened. */
function formsOf(schema: Schema): Schema[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(formsOf);
  if (schema instanceof z.ZodIntersection) {
    return [schema.def.left, schema.def.right].flatMap(formsOf);
  }
  if (schema instanceof z.ZodLazy) return formsOf(schema.unwrap());
  if (schema instanceof z.ZodPipe) {
    // A schema that converts a number or a boolean is better served by the text as written.
    if (schema.in instanceof z.ZodNumber || schema.in instanceof z.ZodBoolean) return [];
    if (schema.out instanceof z.ZodString) return [schema.out];
    if (!(schema.in instanceof z.ZodTransform)) return formsOf(schema.in);
    // What is prepared into a list may be its one item alone.
    return formsOf(schema.out).flatMap((form) =>
      form instanceof z.ZodArray ? [form, ...formsOf(form.element)] : [form],
    );
  }
  const { def } = schema._zod;
  return "innerType" in def && def.innerType instanceof z.ZodType
    ? formsOf(def.innerType)
    : [schema];
}

/** The values of a literal or an enumeration. */
const choicesOf = (form: Schema): unknown[] => [...(form._zod.values ?? [])];

const takes = (forms: readonly Schema[], type: string): boolean =>
  forms.some((form) => form._zod.def.type === type);

/** What a schema expects at one place in a file. It decides whether `007` is text or a number. */
export class Slot {
  /** Any JSON will do, as in the body of a request. */
  readonly json: boolean;
  readonly text: boolean;
  readonly number: boolean;
  readonly boolean: boolean;
  /** Particular values that are allowed, such as `auto`. */
  readonly choices: ReadonlySet<unknown>;
  readonly #forms: Schema[];
  readonly #objects: z.ZodObject[];
  readonly #children = new Map<string | undefined, Slot>();
  #item: Slot | undefined;

  constructor(schemas: readonly Schema[]) {
    const forms = schemas.flatMap(formsOf);
    this.#forms = forms;
    this.#objects = forms.filter((form) => form instanceof z.ZodObject);
    this.choices = new Set(forms.flatMap(choicesOf));
    const anything = forms.length === 0 || takes(forms, "unknown") || takes(forms, "any");
    this.json = anything || (takes(forms, "number") && takes(forms, "null"));
    this.text = anything || takes(forms, "string");
    this.number = anything || takes(forms, "number");
    this.boolean = anything || takes(forms, "boolean");
  }

  #fields(key: string): Schema[] {
    return this.#objects.flatMap(({ shape }) => (Object.hasOwn(shape, key) ? [shape[key]] : []));
  }

  /** True for a key that may be left out, which is what leaving it empty means. */
  isOptional(key: string): boolean {
    return this.#fields(key).some((field) => z.safeParse(field, undefined).success);
  }

  child(key: string): Slot {
    const fields = this.#fields(key);
    const name = fields.length > 0 ? key : undefined;
    const slot = this.#children.get(name) ?? new Slot(name ? fields : this.#otherValues());
    this.#children.set(name, slot);
    return slot;
  }

  #otherValues(): Schema[] {
    return [
      ...this.#forms.flatMap((form) => (form instanceof z.ZodRecord ? [form.valueType] : [])),
      ...this.#objects.flatMap(({ def }) => def.catchall ?? []),
    ];
  }

  get item(): Slot {
    this.#item ??= new Slot(
      this.#forms.flatMap((form) => {
        if (form instanceof z.ZodTuple) return [...form.def.items, form.def.rest ?? []].flat();
        return form instanceof z.ZodArray ? [form.element] : [];
      }),
    );
    return this.#item;
  }
}
