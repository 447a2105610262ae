import type { TurnView } from "../src/screen";
import { tell } from "./host";
import { Icon, Note } from "./parts";

const ICONS = { done: "pass", question: "question", failed: "error", declined: "circle-slash" };

export function Turn({ turn }: { turn: TurnView }) {
  const { activity, ending, text } = turn;
  const past = turn.steps.filter((step) => !activity?.startsWith(step));
  const steps = (
    <ol class="steps">
      {past.map((step) => (
        <li>
          <Icon name="check" />
          <span class="text">{step}</span>
        </li>
      ))}
      {activity && (
        <li class="activity">
          <Icon name={turn.isWaiting ? "watch" : "loading codicon-modifier-spin"} />
          <span class="text">{activity}</span>
        </li>
      )}
    </ol>
  );
  return (
    <article class="turn" aria-live="polite">
      <div class="request">
        <div class="text">{turn.request}</div>
        <div class="about text">{turn.about}</div>
      </div>
      {activity
        ? steps
        : past.length > 0 && (
            <details>
              <summary>Steps</summary>
              {steps}
            </details>
          )}
      {text && (
        <div class={`result ${ending ?? ""}`}>
          {ending && <Icon name={ICONS[ending]} />}
          <div class="text">{text}</div>
        </div>
      )}
      {!!turn.badges?.length && (
        <div class="badges">
          {turn.badges.map((badge) => (
            <span class="text">{badge}</span>
          ))}
        </div>
      )}
      {turn.warning && <Note kind="warning">{turn.warning}</Note>}
      {turn.undoable && (
        <button class="link undo" onClick={() => tell({ did: "undo", turn: turn.key })}>
          <Icon name="discard" />
          Undo
        </button>
      )}
    </article>
  );
}
