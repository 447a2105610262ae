/** The cards that wait for an answer, whichever client asked. */

import { Code } from "@connectrpc/connect";
import { EventEmitter, type Uri, window, workspace } from "vscode";

import { AnswerApprovalRequest_Answer as Answer, type Approval } from "#api/approvals";
import type { PlanCard } from "#api/common";
import { approvals, CLIENT, codeOf, explain, PROMPTLY } from "./api";
import { fetchChanges } from "./changes";
import type { Verdict } from "./screen";
import { haveUnsavedEdits, unsavedTouchedBy, unsavedWithin } from "./tabs";

const LISTED_AT_FIRST = 20;
const PAGE = 200;
const ANSWERS = {
  approve: Answer.APPROVE,
  approveWithEffects: Answer.APPROVE_WITH_EFFECTS,
  drop: Answer.DROP_ITEMS,
  deny: Answer.DENY,
};

export interface Card {
  approval: Approval;
  plan?: PlanCard;
  listed: number;
  unsaved: Uri[];
  /** Why the last answer did not count. */
  problem?: string;
}

export class Desk {
  readonly cards = new Map<string, Card>();
  private readonly changed = new EventEmitter<void>();
  readonly onChange = this.changed.event;

  add(approval: Approval): void {
    const plan = approval.card.case === "plan" ? approval.card.value : undefined;
    this.cards.set(approval.id, { approval, plan, listed: LISTED_AT_FIRST, unsaved: [] });
    this.changed.fire();
    this.lookForUnsavedEdits();
  }

  remove(...ids: string[]): void {
    for (const id of ids) this.cards.delete(id);
    this.changed.fire();
  }

  lookForUnsavedEdits(): void {
    for (const card of this.cards.values()) {
      void this.attempt(card, async () => {
        card.unsaved = card.plan ? await unsavedTouchedBy(card.plan) : [];
      });
    }
  }

  async showMore(card: Card): Promise<void> {
    await this.attempt(card, async () => {
      card.listed += PAGE;
      if (card.plan) await fetchChanges(card.plan, card.listed);
    });
  }

  async answer(card: Card, verdict: Verdict): Promise<void> {
    const { id, digest } = card.approval;
    await this.attempt(card, async () => {
      card.problem = undefined;
      if (await mayGoAhead(await atRisk(card, verdict))) {
        const request = { ...verdict, id, digest, answer: ANSWERS[verdict.answer], client: CLIENT };
        await approvals.answerApproval(request, PROMPTLY).catch(tellIfTooLate);
      }
    });
  }

  private async attempt(card: Card, work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => (card.problem = explain(error)));
    this.changed.fire();
  }
}

async function atRisk({ approval, plan }: Card, { answer }: Verdict): Promise<Uri[]> {
  if (answer === "approveWithEffects") return unsavedWithin([approval.workspace]);
  return answer === "approve" && plan ? unsavedTouchedBy(plan) : [];
}

async function mayGoAhead(unsaved: Uri[]): Promise<boolean> {
  if (!unsaved.length) return true;
  const [save, anyway] = ["Save and Approve", "Approve Anyway"];
  const detail = "Sayso works on what is on the disk. If saving changes the plan, you get a new card.";
  const choice = await window.showWarningMessage(
    `${haveUnsavedEdits(unsaved)}.`,
    { modal: true, detail },
    save,
    anyway,
  );
  if (choice !== save) return choice === anyway;
  const saved = await Promise.all(unsaved.map((uri) => workspace.save(uri)));
  return saved.every(Boolean);
}

/** By then the card is gone, so it cannot say so itself. */
function tellIfTooLate(error: unknown): void {
  if (codeOf(error) !== Code.FailedPrecondition) throw error;
  void window.showInformationMessage(`Sayso: ${explain(error)}`);
}
