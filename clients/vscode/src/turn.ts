/** One task in the conversation, and how it is worded. */

import { type ApprovalClosed, ApprovalClosed_Ending as Ending } from "#api/approvals";
import { type Progress, type TaskResult, TaskResult_Status as Status } from "#api/common";
import type { RunTaskResponse } from "#api/tasks";
import type { TurnView } from "./screen";
import { lines, oneLine, shortened } from "./text";

const LONGEST_CALL = 200;
const MOST_STEPS = 50;
const ENDINGS: Partial<Record<Status, TurnView["ending"]>> = {
  [Status.DONE]: "done",
  [Status.PREVIEWED]: "done",
  [Status.NEEDS_INFORMATION]: "question",
  [Status.DENIED]: "declined",
  [Status.CANCELLED]: "declined",
};
const CLOSINGS: Partial<Record<Ending, string>> = {
  [Ending.APPROVED]: "Approved",
  [Ending.DENIED]: "Denied",
  [Ending.DISMISSED]: "Dismissed",
  [Ending.REVISED]: "Items dropped",
  [Ending.EXPIRED]: "Not answered in time",
  [Ending.NO_APPROVER]: "Nobody was left to ask",
  [Ending.CANCELLED]: "Cancelled",
};

let turnsMade = 0;

export class Turn {
  readonly view: TurnView;
  taskId = "";
  result?: TaskResult;
  /** Set while this window runs the task. */
  running?: AbortController;

  constructor(request: string, about: string) {
    this.view = { key: ++turnsMade, request: lines(request), about, steps: [], text: "", undoable: false };
  }

  hear(event: RunTaskResponse["event"]): void {
    switch (event.case) {
      case "started":
        this.taskId = event.value.taskId;
        break;
      case "progress":
        this.advance(event.value);
        break;
      case "output":
        this.view.text += lines(event.value);
        break;
      case "opened":
        [this.view.activity, this.view.isWaiting] = ["Waiting for an answer", true];
        break;
      case "closed":
        this.view.steps.push(closing(event.value));
        [this.view.activity, this.view.isWaiting] = ["Working", false];
        break;
      case "result":
        this.finish(event.value);
        this.view.steps.push(...calls(event.value));
    }
  }

  /** Of another client's task, only the closing of its cards and its receipt are announced. */
  overhear(closed: ApprovalClosed): void {
    const isGoingOn = closed.ending === Ending.APPROVED || closed.ending === Ending.REVISED;
    if (isGoingOn) this.view.steps.push(closing(closed));
    this.end(isGoingOn ? undefined : "declined", `${closing(closed)}.`);
  }

  finish(result: TaskResult): void {
    this.result = result;
    this.view.undoable = result.undoable;
    const remote = result.remoteModel ? [`Text was sent to ${result.remoteModel}`] : [];
    this.view.badges = [...result.agents, ...remote].map(oneLine);
    this.end(ENDINGS[result.status] ?? "failed", lines(result.message));
  }

  end(ending: TurnView["ending"], text: string): void {
    Object.assign(this.view, { ending, text, activity: undefined });
  }

  private advance({ activity, done, total }: Progress): void {
    const step = oneLine(activity);
    const { steps } = this.view;
    if (!steps.includes(step) && steps.length < MOST_STEPS) steps.push(step);
    this.view.activity = total ? `${step} (${done.toLocaleString("en")} of ${total.toLocaleString("en")})` : step;
  }
}

function closing({ ending, answeredBy }: ApprovalClosed): string {
  return `${CLOSINGS[ending] ?? "Closed"}${answeredBy && ` by ${oneLine(answeredBy)}`}`;
}

function calls({ card, planJson }: TaskResult): string[] {
  const planned = JSON.parse(planJson || "[]") as { verb: string }[];
  const spelt = card?.steps ?? planned.map(({ verb, ...given }) => `${verb} ${JSON.stringify(given)}`);
  return spelt.map((call) => `Plan: ${shortened(oneLine(call), LONGEST_CALL)}`);
}
