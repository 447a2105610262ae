import type { ComponentChildren } from "preact";

export function Icon({ name }: { name: string }) {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

export function Note({ kind, children }: { kind: "info" | "warning" | "error"; children: ComponentChildren }) {
  return (
    <div class={`note ${kind}`} role={kind === "info" ? undefined : "alert"}>
      <Icon name={kind} />
      <div class="text">{children}</div>
    </div>
  );
}
