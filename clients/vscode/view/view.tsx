/** The Sayso view. It draws the screen that the extension sends, and reports what the user does. */

import "@vscode/codicons/dist/codicon.css";
import "./view.css";

import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Screen, Trouble } from "../src/screen";
import { Card } from "./card";
import { Composer } from "./composer";
import { tell } from "./host";
import { Note } from "./parts";
import { Turn } from "./turn";

const NEAR_THE_END = 40;
const ROOM_ABOVE_A_CARD = 8;

function View({ screen }: { screen: Screen }) {
  const { trouble, turns, cards } = screen;
  const log = useRef<HTMLElement>(null);
  const isAtTheEnd = useRef(true);
  const [lastTurn, firstCard] = [turns.at(-1), cards[0]?.id];

  // An open card stays where it is, whatever else arrives.
  useLayoutEffect(() => {
    const card = log.current?.querySelector<HTMLElement>(".card");
    log.current?.scrollTo(0, card ? card.offsetTop - ROOM_ABOVE_A_CARD : log.current.scrollHeight);
  }, [firstCard ?? lastTurn?.key]);
  useLayoutEffect(() => {
    if (!firstCard && isAtTheEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lastTurn]);

  return (
    <>
      {trouble && <Banner {...trouble} />}
      <main
        ref={log}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
          (isAtTheEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END)
        }
      >
        {!turns.length && !cards.length && <Welcome />}
        {turns.map((turn) => (
          <Turn key={turn.key} turn={turn} />
        ))}
        {cards.map((card) => (
          <Card key={card.id} card={card} />
        ))}
      </main>
      <Composer screen={screen} />
    </>
  );
}

function Banner({ advice, remedy }: Trouble) {
  return (
    <header>
      <Note kind={remedy === "restart" ? "warning" : "info"}>{advice}</Note>
      {remedy && (
        <button onClick={() => tell({ did: remedy })}>
          {remedy === "start" ? "Start the Daemon" : "Restart the Daemon"}
        </button>
      )}
    </header>
  );
}

function Welcome() {
  return (
    <div class="welcome">
      <h2>What would you like done?</h2>
      <p>Sayso tidies, edits and reads the files in a folder. You see each change first, and you can undo it.</p>
      <p>Right-click a folder, a file or a selection to ask about it. Cards from other Sayso clients show here too.</p>
    </div>
  );
}

const root = document.body.appendChild(document.createElement("div"));
addEventListener("message", ({ data }: MessageEvent<Screen>) => render(<View screen={data} />, root));
tell({ did: "load" });
