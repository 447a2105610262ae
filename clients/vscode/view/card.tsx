import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import type { CardView, Verdict } from "../src/screen";
import { Field, valuesOf } from "./form";
import { tell } from "./host";
import { Note } from "./parts";
import { Plan } from "./plan";

/** So that the second half of a double click cannot approve the card that has just taken another's place. */
const ARMING_MS = 600;

type Offer = [label: string, verdict: () => Verdict | undefined];

export function Card({ card }: { card: CardView }) {
  const [dropped, setDropped] = useState<number[]>([]);
  const form = useRef<HTMLFormElement>(null);
  const approve = (): Verdict => ({ answer: "approve" });

  switch (card.kind) {
    case "plan": {
      const offer: Offer = dropped.length
        ? [`Drop ${dropped.length} and Review Again`, () => ({ answer: "drop", dropped })]
        : [card.irreversible ? "Approve for Good" : "Approve", approve];
      return (
        <Frame card={card} offers={[offer]}>
          <Plan id={card.id} plan={card} dropped={dropped} setDropped={setDropped} />
        </Frame>
      );
    }
    case "command":
      return (
        <Frame
          card={card}
          offers={[
            ["Run and Review", approve],
            ["Run and Apply", () => ({ answer: "approveWithEffects" })],
          ]}
        >
          <pre>{card.command}</pre>
          <p class="dim">It runs in a sandbox, on a stand-in for the folder.</p>
        </Frame>
      );
    case "action":
      return (
        <Frame card={card} offers={[["Do It", approve]]}>
          {card.details.map(({ label, text }) => (
            <div>
              <div class="dim text">{label}</div>
              <pre>{text}</pre>
            </div>
          ))}
          {card.picture && <img src={card.picture} alt="The screen, with the target marked" />}
        </Frame>
      );
    case "question": {
      const send = (): Verdict | undefined =>
        form.current?.reportValidity() ? { answer: "approve", values: valuesOf(form.current, card.fields) } : undefined;
      return (
        <Frame card={card} offers={[["Send", send]]} refusal="Decline">
          <p class="text">{card.question}</p>
          <form ref={form} onSubmit={(event) => event.preventDefault()}>
            {card.fields.map((field) => (
              <Field key={field.name} field={field} />
            ))}
          </form>
          <p class="dim">Sayso only passes this on. Your answer goes to whoever asks.</p>
        </Frame>
      );
    }
    case "unknown":
      return (
        <Frame card={card} offers={[]}>
          <p>This extension cannot show it, so cannot approve it. Answer it elsewhere, or update the extension.</p>
        </Frame>
      );
  }
}

function Frame(props: { card: CardView; offers: Offer[]; refusal?: string; children: ComponentChildren }) {
  const { card, offers, refusal = "Deny", children } = props;
  const [armedAt, setArmedAt] = useState<number>();
  const isArmed = armedAt === card.position;
  useEffect(() => void setTimeout(() => setArmedAt(card.position), ARMING_MS), [card.position]);
  const answer = (verdict?: Verdict) => verdict && tell({ did: "answer", card: card.id, verdict });

  return (
    <section class={`card ${card.irreversible ? "irreversible" : ""}`} aria-label={card.summary}>
      {card.origin && (
        <div class="origin">
          <div class="text">{card.origin.request}</div>
          <div class="about text">{card.origin.folder}</div>
        </div>
      )}
      <h3 class="text">{card.summary}</h3>
      {children}
      <div class="verdict">
        {card.irreversible && <Note kind="error">This cannot be undone.</Note>}
        {card.warning && <Note kind="warning">{card.warning}</Note>}
        {card.problem && <Note kind="error">{card.problem}</Note>}
        <div class="buttons">
          {offers.map(([label, verdict], position) => (
            <button class={position ? "secondary" : ""} disabled={!isArmed} onClick={() => answer(verdict())}>
              {label}
            </button>
          ))}
          <button class="secondary" disabled={!isArmed} onClick={() => answer({ answer: "deny" })}>
            {refusal}
          </button>
        </div>
        <div class="about">
          No answer by {new Date(card.expires).toLocaleTimeString([], { timeStyle: "short" })} counts as a no.
        </div>
      </div>
    </section>
  );
}
