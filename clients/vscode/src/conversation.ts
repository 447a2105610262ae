/** The tasks that this window asked for, and those of other clients that it has heard of. */

import type { MessageInitShape } from "@bufbuild/protobuf";
import { Code } from "@connectrpc/connect";
import { EventEmitter } from "vscode";

import type { Approval, ApprovalClosed } from "#api/approvals";
import type { TaskResult } from "#api/common";
import type { RunTaskRequestSchema } from "#api/tasks";
import { CLIENT, codeOf, explain, PROMPTLY, tasks } from "./api";
import type { Connection } from "./connection";
import { planToAsk, type Selection } from "./subject";
import { haveUnsavedEdits, unsavedFiles, unsavedTouchedBy } from "./tabs";
import { shortPath } from "./text";
import { Turn } from "./turn";

type Order = MessageInitShape<typeof RunTaskRequestSchema>;

const MOST_TURNS = 100;

export class Conversation {
  turns: Turn[] = [];
  /** By folder. A session is what lets "now zip them" follow on. */
  private readonly sessions = new Map<string, string>();
  private readonly changed = new EventEmitter<void>();
  readonly onChange = this.changed.event;

  constructor(private readonly connection: Connection) {}

  find(taskId: string): Turn | undefined {
    return this.turns.find((turn) => turn.taskId === taskId);
  }

  async ask(request: string, folder: string): Promise<void> {
    const turn = this.add(request, shortPath(Buffer.from(folder)));
    const attempt = async () =>
      this.follow(turn, { sessionId: await this.session(folder), work: { case: "request", value: request } });
    await this.run(turn, () =>
      attempt().catch((error: unknown) => {
        if (codeOf(error) !== Code.NotFound) throw error;
        this.sessions.delete(folder); // The daemon has restarted.
        return attempt();
      }),
    );
  }

  async askAbout(selection: Selection, question: string, folder: string): Promise<void> {
    const turn = this.add(question, selection.label);
    const work = { case: "planJson", value: planToAsk(question, selection) } as const;
    await this.run(turn, () => this.follow(turn, { workspace: Buffer.from(folder), work }));
  }

  async undo({ taskId, workspace }: { taskId: string; workspace: Uint8Array }, summary: string): Promise<void> {
    const turn = this.add(`Undo: ${summary}`, shortPath(workspace));
    await this.run(turn, () => this.follow(turn, { workspace, work: { case: "undo", value: { taskId } } }));
  }

  /** Asks the daemon, which then says how far each task got. Hanging up is for a daemon that does not answer. */
  stop(): void {
    for (const { running, taskId } of this.turns) {
      if (running && taskId) tasks.cancelTask({ taskId }, PROMPTLY).catch(() => running.abort());
      else running?.abort();
    }
  }

  clear(): void {
    this.stop();
    // A session that cannot be closed has ended with its daemon.
    void Promise.allSettled([...this.sessions.values()].map((sessionId) => tasks.closeSession({ sessionId })));
    this.sessions.clear();
    this.turns = [];
    this.changed.fire();
  }

  noteClosing(approval: Approval, closed: ApprovalClosed): void {
    const turn = this.find(approval.taskId) ?? this.add(approval.request, shortPath(approval.workspace));
    turn.taskId = approval.taskId;
    if (!turn.running && !turn.result) turn.overhear(closed);
    this.changed.fire();
  }

  async noteReceipt(result: TaskResult): Promise<Turn> {
    const turn = this.find(result.taskId) ?? this.add("A task that needed no card", shortPath(result.workspace));
    turn.taskId = result.taskId;
    if (!turn.running) turn.finish(result);
    this.changed.fire();
    // The receipt stands without either.
    await Promise.allSettled([this.markUndone(), warnOfUnsavedEdits(turn, result)]);
    this.changed.fire();
    return turn;
  }

  private add(request: string, about: string): Turn {
    const turn = new Turn(request, about);
    this.turns = [...this.turns.filter((each, age) => each.running ?? age > this.turns.length - MOST_TURNS), turn];
    return turn;
  }

  private async run(turn: Turn, work: () => Promise<void>): Promise<void> {
    const { signal } = (turn.running = new AbortController());
    turn.view.activity = "Starting";
    this.changed.fire();
    try {
      await this.connection.open();
      await work();
    } catch (error) {
      if (signal.aborted) turn.end("declined", "Stopped.");
      else turn.end("failed", explain(error));
    } finally {
      turn.running = undefined;
      this.changed.fire();
    }
  }

  /** The stream is no approver itself, so that the task is denied like any other when the window is gone. */
  private async follow(turn: Turn, order: Order): Promise<void> {
    // Under Allow there would be no card to warn of unsaved edits.
    const request = Object.assign(order, { client: CLIENT, alwaysAsk: unsavedFiles().length > 0 });
    for await (const { event } of tasks.runTask(request, { signal: turn.running?.signal })) {
      turn.hear(event);
      this.changed.fire();
    }
  }

  private async session(folder: string): Promise<string> {
    const id =
      this.sessions.get(folder) ?? (await tasks.openSession({ workspace: Buffer.from(folder) }, PROMPTLY)).sessionId;
    this.sessions.set(folder, id);
    return id;
  }

  private async markUndone(): Promise<void> {
    for (const { taskId, undoable } of (await tasks.listHistory({ limit: MOST_TURNS }, PROMPTLY)).tasks) {
      const turn = this.find(taskId);
      if (turn?.result) turn.view.undoable = undoable;
    }
  }
}

async function warnOfUnsavedEdits(turn: Turn, { card }: TaskResult): Promise<void> {
  const unsaved = card ? await unsavedTouchedBy(card) : [];
  if (unsaved.length) turn.view.warning = `${haveUnsavedEdits(unsaved)} from before this change.`;
}
