/** The parts of the extension, put together. */

import { basename } from "node:path";

import { timestampDate } from "@bufbuild/protobuf/wkt";
import { commands, Disposable, Uri, window, workspace } from "vscode";

import type { WatchApprovalsResponse } from "#api/approvals";
import type { TaskResult } from "#api/common";
import { explain, PROMPTLY, tasks } from "./api";
import { Connection } from "./connection";
import { Conversation } from "./conversation";
import { Desk } from "./desk";
import { drawCard } from "./drawing";
import { Notices } from "./notices";
import { Panel } from "./panel";
import { Review } from "./review";
import type { Gesture, Screen } from "./screen";
import { Subject } from "./subject";
import { inert, oneLine, shortPath } from "./text";

const REDRAW_MS = 30;

export class Sayso {
  readonly subject = new Subject();
  readonly connection: Connection;
  readonly conversation: Conversation;
  readonly panel: Panel;
  private readonly desk = new Desk();
  private readonly review = new Review();
  private readonly notices = new Notices();
  private readonly parts: Disposable;
  private redrawing?: NodeJS.Timeout;

  constructor(version: string, home: Uri) {
    const connection = (this.connection = new Connection(version));
    this.conversation = new Conversation(connection);
    this.panel = new Panel(Uri.joinPath(home, "dist"));
    const { desk, review, panel } = this;
    const changes = [connection, desk, panel, this.conversation, this.subject].map((part) => part.onChange);
    this.parts = Disposable.from(
      connection,
      this.notices,
      panel.register(),
      review.register(),
      ...changes.map((onChange) => onChange(() => this.redrawSoon())),
      panel.onGesture((gesture) => reporting(() => this.obey(gesture))),
      connection.onEvent((event) => reporting(() => this.hear(event))),
      connection.onChange(() => {
        if (!connection.isOpen) desk.remove(...desk.cards.keys());
      }),
      desk.onChange(() => review.keepOnly([...desk.cards.values()].map(({ plan }) => plan?.id ?? ""))),
      window.tabGroups.onDidChangeTabs(() => desk.lookForUnsavedEdits()),
      workspace.onDidChangeWorkspaceFolders(() => this.subject.takeFolder(undefined)),
    );
    this.redrawSoon();
  }

  async chooseTaskToUndo(): Promise<void> {
    await this.connection.open();
    const history = await tasks.listHistory({}, PROMPTLY);
    const choices = history.tasks
      .filter((task) => task.undoable)
      .map((task) => ({
        label: inert(oneLine(task.summary)),
        description: task.time && timestampDate(task.time).toLocaleString(),
        detail: inert(shortPath(task.workspace)),
        task,
      }));
    if (!choices.length) return void window.showInformationMessage("Sayso has nothing to undo.");
    const placeHolder = "Choose a task to undo. A card shows what that will change.";
    const picked = await window.showQuickPick(choices, { placeHolder, matchOnDetail: true });
    if (picked) await this.undo(picked.task, picked.task.summary);
  }

  dispose(): void {
    clearTimeout(this.redrawing);
    this.parts.dispose();
  }

  private async hear(event: WatchApprovalsResponse["event"]): Promise<void> {
    if (event.case === "opened") this.desk.add(event.value);
    if (event.case === "receipt") await this.showReceipt(event.value);
    if (event.case === "closed") {
      const card = this.desk.cards.get(event.value.id);
      if (card) this.conversation.noteClosing(card.approval, event.value);
      this.desk.remove(event.value.id);
    }
  }

  private async showReceipt(result: TaskResult): Promise<void> {
    const { warning } = (await this.conversation.noteReceipt(result)).view;
    if (this.panel.isVisible) return;
    const receipt = `Sayso, in ${shortPath(result.workspace)}: ${oneLine(result.message.split("\n", 1).join())}`;
    const show = warning ? window.showWarningMessage : window.showInformationMessage;
    if (await show(inert(`${receipt} ${warning ?? ""}`), ...(result.undoable ? ["Undo"] : []))) await this.undo(result);
  }

  private async undo(task: Pick<TaskResult, "taskId" | "workspace" | "card">, summary = task.card?.summary) {
    await this.panel.invite();
    await this.conversation.undo(task, summary ?? "");
  }

  private async obey(gesture: Gesture): Promise<void> {
    const { conversation, subject } = this;
    if ("card" in gesture) return this.obeyOnCard(gesture);
    switch (gesture.did) {
      case "ask": {
        const { selection, folder } = subject;
        subject.dropSelection();
        return selection
          ? conversation.askAbout(selection, gesture.text, folder)
          : conversation.ask(gesture.text, folder);
      }
      case "undo": {
        const result = conversation.turns.find(({ view }) => view.key === gesture.turn)?.result;
        return result && this.undo(result);
      }
      case "stop":
        conversation.stop();
        break;
      case "dropSelection":
        subject.dropSelection();
        break;
      case "chooseFolder":
        return subject.chooseFolder();
      case "start":
      case "restart":
        await commands.executeCommand(`sayso.${gesture.did}`);
    }
  }

  private async obeyOnCard(gesture: Extract<Gesture, { card: string }>): Promise<void> {
    const card = this.desk.cards.get(gesture.card);
    if (!card) return;
    const { plan } = card;
    switch (gesture.did) {
      case "answer":
        return this.desk.answer(card, gesture.verdict);
      case "showMore":
        return this.desk.showMore(card);
      case "reviewAll":
        return plan && this.review.showAll(plan, plan.changes.slice(0, card.listed));
      case "review": {
        const change = plan?.changes[gesture.index];
        return plan && change && this.review.show(plan, change);
      }
    }
  }

  private redrawSoon(): void {
    this.redrawing ??= setTimeout(() => {
      this.redrawing = undefined;
      const screen = this.screen();
      this.notices.show(screen, this.panel.isVisible);
      this.panel.show(screen);
    }, REDRAW_MS);
  }

  private screen(): Screen {
    const { folder, selection } = this.subject;
    const { turns } = this.conversation;
    return {
      trouble: this.connection.trouble,
      folder: { name: oneLine(basename(folder)) || "Default folder", path: shortPath(Buffer.from(folder)) },
      selection: selection?.label,
      turns: turns.map((turn) => turn.view),
      cards: [...this.desk.cards.values()].map((card, position) => drawCard(card, position, turns.at(-1)?.taskId)),
    };
  }
}

/** Whatever goes wrong is told in words, and as plain text. */
export async function reporting(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    void window.showErrorMessage(inert(`Sayso: ${explain(error)}`));
  }
}
