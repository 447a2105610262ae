import type { ItemView, PlanView } from "../src/screen";
import { tell } from "./host";
import { Icon, Note } from "./parts";

export function Plan(props: { id: string; plan: PlanView; dropped: number[]; setDropped: (all: number[]) => void }) {
  const { id, plan, dropped, setDropped } = props;
  const toggle = (index: number) =>
    setDropped(dropped.includes(index) ? dropped.filter((each) => each !== index) : [...dropped, index]);
  return (
    <>
      <pre class="calls">
        {plan.steps.map((step) => (
          <div>{step}</div>
        ))}
      </pre>
      {plan.notes.map((note) => (
        <Note kind="info">{note}</Note>
      ))}
      {plan.groups.length > 0 && <div class="groups text">{plan.groups.join("\n")}</div>}
      <ul class="items">
        {plan.items.map((item) => (
          <li key={item.index} class={dropped.includes(item.index) ? "dropped" : ""}>
            <input
              type="checkbox"
              title="Untick to drop this item"
              aria-label={`${item.word} ${item.path}`}
              checked={!dropped.includes(item.index)}
              onChange={() => toggle(item.index)}
            />
            <Item item={item} open={() => tell({ did: "review", card: id, index: item.index })} />
          </li>
        ))}
      </ul>
      {plan.unlisted > 0 && (
        <button class="link" onClick={() => tell({ did: "showMore", card: id })}>
          <Icon name="unfold" />
          Show more ({plan.unlisted.toLocaleString("en")} not listed)
        </button>
      )}
      {plan.diffs > 1 && (
        <button class="link" onClick={() => tell({ did: "reviewAll", card: id })}>
          <Icon name="diff-multiple" />
          Open {plan.diffs} diffs
        </button>
      )}
      {plan.output && (
        <div>
          <div class="dim">Output</div>
          <pre class="output">{plan.output}</pre>
        </div>
      )}
    </>
  );
}

function Item({ item, open }: { item: ItemView; open: () => void }) {
  const title = item.opens && (item.opens === "diff" ? "Open the diff" : "Open the file as it is now");
  return (
    <button class={`item ${item.tone}`} title={title} disabled={!item.opens} onClick={open}>
      <Icon name={item.icon} />
      <span class="places text">
        <bdi class={item.opens === "diff" ? "linked" : ""}>{item.path}</bdi>
        {item.destination && (
          <span class="destination">
            {"to "}
            <bdi>{item.destination}</bdi>
          </span>
        )}
        {item.detail && <span class="about">{item.detail}</span>}
      </span>
      <span class="word">{item.word}</span>
    </button>
  );
}
