/** A question card's fields. The form itself holds what is typed, so that a redraw leaves it alone. */

import type { FieldView } from "../src/screen";

export function Field({ field }: { field: FieldView }) {
  return (
    <fieldset>
      {field.control !== "tick" && (
        <legend class="text">
          {field.title}
          {!field.required && <span class="dim"> (optional)</span>}
        </legend>
      )}
      <Control {...field} />
      {field.description && <div class="about text">{field.description}</div>}
    </fieldset>
  );
}

export function valuesOf(form: HTMLFormElement, fields: FieldView[]): Record<string, string> {
  const data = new FormData(form);
  return Object.fromEntries(
    fields.map(({ name, control }) => [
      name,
      control === "tick" ? String(data.has(name)) : (data.getAll(name) as string[]).join("\n"),
    ]),
  );
}

function Control({ control, name, title, choices, required, initial }: FieldView) {
  const common = { name, required, "aria-label": title };
  switch (control) {
    case "text":
      return <input type="text" defaultValue={initial} {...common} />;
    case "number":
    case "integer":
      return <input type="number" step={control === "number" ? "any" : 1} defaultValue={initial} {...common} />;
    case "tick":
      return (
        <label>
          <input type="checkbox" name={name} defaultChecked={initial === "true"} />
          <span class="text">{title}</span>
        </label>
      );
    case "one":
    case "some":
      return choices.map(({ value, label }) => (
        <label>
          {control === "one" ? (
            <input type="radio" name={name} value={value} required={required} defaultChecked={initial === value} />
          ) : (
            <input type="checkbox" name={name} value={value} defaultChecked={initial.split("\n").includes(value)} />
          )}
          <span class="text">{label}</span>
        </label>
      ));
  }
}
