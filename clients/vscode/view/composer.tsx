import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Screen } from "../src/screen";
import { tell } from "./host";
import { Icon } from "./parts";

export function Composer({ screen: { folder, selection, invitation, turns } }: { screen: Screen }) {
  const [text, setText] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const isBusy = turns.some((turn) => turn.activity);
  const prompt = selection ? "Ask a question about the selection" : "Say what you would like done";

  useLayoutEffect(() => {
    if (invitation?.draft !== undefined) setText(invitation.draft);
    if (invitation) box.current?.focus();
  }, [invitation]);

  function send() {
    if (isBusy || !text.trim()) return;
    tell({ did: "ask", text: text.trim() });
    setText("");
  }

  return (
    <footer>
      <textarea
        ref={box}
        value={text}
        placeholder={prompt}
        aria-label={prompt}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
          event.preventDefault();
          send();
        }}
      />
      <div class="tools">
        {selection ? (
          <button class="chip" title="Leave the selection out" onClick={() => tell({ did: "dropSelection" })}>
            <Icon name="selection" />
            <span>{selection}</span>
            <Icon name="close" />
          </button>
        ) : (
          <button
            class="chip"
            title={`${folder.path}\nChoose another folder`}
            onClick={() => tell({ did: "chooseFolder" })}
          >
            <Icon name="folder" />
            <span>{folder.name}</span>
            <Icon name="chevron-down" />
          </button>
        )}
        {isBusy ? (
          <button class="tool" title="Stop" onClick={() => tell({ did: "stop" })}>
            <Icon name="stop-circle" />
          </button>
        ) : (
          <button class="tool" title="Send (Enter)" disabled={!text.trim()} onClick={send}>
            <Icon name="send" />
          </button>
        )}
      </div>
    </footer>
  );
}
