/** How a card is worded. */

import { basename, dirname } from "node:path";

import { timestampDate } from "@bufbuild/protobuf/wkt";

import {
  type Change,
  Change_Kind as Kind,
  type Path,
  type PlanCard,
  type QuestionCard_Field as Field,
  QuestionCard_Field_Kind as FieldKind,
} from "#api/common";
import { absolute, hasContent, onDisk } from "./changes";
import type { Card } from "./desk";
import type { CardBody, CardView, FieldView, ItemView, PlanView } from "./screen";
import { haveUnsavedEdits } from "./tabs";
import { fileName, lines, oneLine, shortPath } from "./text";

type Look = Pick<ItemView, "word" | "icon" | "tone">;

const GROUPS_SHOWN = 10;
const LOOKS: Partial<Record<Kind, Look>> = {
  [Kind.MAKE_FOLDER]: { word: "new folder", icon: "new-folder", tone: "added" },
  [Kind.MOVE]: { word: "move", icon: "arrow-right", tone: "changed" },
  [Kind.RENAME]: { word: "rename", icon: "tag", tone: "changed" },
  [Kind.TRASH]: { word: "trash", icon: "trash", tone: "removed" },
  [Kind.CREATE]: { word: "new file", icon: "new-file", tone: "added" },
  [Kind.COPY]: { word: "copy", icon: "copy", tone: "added" },
  [Kind.EDIT]: { word: "edit", icon: "edit", tone: "changed" },
  [Kind.SET_MODE]: { word: "set mode", icon: "key", tone: "changed" },
  [Kind.LINK]: { word: "new link", icon: "link", tone: "added" },
  [Kind.REMOVE]: { word: "remove", icon: "close", tone: "removed" },
  [Kind.ERASE]: { word: "ERASE", icon: "error", tone: "removed" },
};
const CONTROLS: Partial<Record<FieldKind, FieldView["control"]>> = {
  [FieldKind.NUMBER]: "number",
  [FieldKind.INTEGER]: "integer",
  [FieldKind.BOOLEAN]: "tick",
  [FieldKind.CHOICE]: "one",
  [FieldKind.CHOICES]: "some",
};

export function drawCard(card: Card, position: number, lastTaskShown?: string): CardView {
  const { id, taskId, request, workspace, expireTime } = card.approval;
  return {
    ...body(card),
    id,
    position,
    origin:
      position || taskId !== lastTaskShown ? { request: oneLine(request), folder: shortPath(workspace) } : undefined,
    expires: expireTime ? timestampDate(expireTime).toISOString() : "",
    irreversible: card.approval.card.case === "action" || !!card.plan?.irreversible,
    warning: card.unsaved.length ? `${haveUnsavedEdits(card.unsaved)}, which this plan has not seen.` : undefined,
    problem: card.problem,
  };
}

/** Relative within the workspace, and in full in any other granted folder. */
export function place(plan: PlanCard, path: Path, isFolder = false): string {
  const name = path.rootId === plan.roots[0]?.id ? fileName(path.relative) || "." : shortPath(absolute(plan, path));
  return isFolder ? `${name}/` : name;
}

function body({ approval: { card }, listed }: Card): CardBody & { summary: string } {
  switch (card.case) {
    case "plan":
      return { ...drawPlan(card.value, listed), summary: oneLine(card.value.summary) };
    case "command":
      return { kind: "command", summary: "Run a command", command: lines(card.value.command) };
    case "action": {
      const { summary, details, picturePng } = card.value;
      return {
        kind: "action",
        summary: oneLine(summary),
        details: details.map(({ label, text }) => ({ label: oneLine(label), text: lines(text) })),
        picture: picturePng.length ? `data:image/png;base64,${Buffer.from(picturePng).toString("base64")}` : undefined,
      };
    }
    case "question": {
      const { asker, question, fields } = card.value;
      return {
        kind: "question",
        summary: `A question from ${oneLine(asker)}`,
        question: lines(question),
        fields: fields.map(drawField),
      };
    }
    default:
      return { kind: "unknown", summary: "An unknown kind of card" };
  }
}

function drawPlan(plan: PlanCard, listed: number): PlanView {
  const changes = plan.changes.slice(0, listed);
  const unlisted = plan.totalChanges - changes.length;
  return {
    kind: "plan",
    steps: plan.steps.map(oneLine),
    notes: plan.notes.map(oneLine),
    output: lines(plan.output).trimEnd(),
    items: changes.map((change) => drawItem(plan, change)),
    unlisted,
    groups: unlisted ? totals(plan) : [],
    diffs: changes.filter(hasContent).length,
  };
}

function drawItem(plan: PlanCard, change: Change): ItemView {
  const [path = "", target] = route(plan, [change.before, change.after], change.isFolder);
  const destination = target && basename(target) === basename(path) ? `${dirname(target)}/` : target;
  const opens = hasContent(change) ? "diff" : onDisk(plan, change) && "file";
  return { ...look(change.kind), index: change.index, path, destination, detail: oneLine(change.detail), opens };
}

/** Adds up to the whole card, so that one removal cannot hide among ten thousand moves. */
function totals(plan: PlanCard): string[] {
  const rest = new Map(plan.counts.map(({ kind, count }) => [kind, count]));
  const row = (kind: Kind, count: number, where: string) =>
    `${count.toLocaleString("en")} × ${look(kind).word} ${where}`;
  const largest = plan.groups.slice(0, GROUPS_SHOWN).map(({ kind, count, beforeFolder, afterFolder }) => {
    rest.set(kind, (rest.get(kind) ?? 0) - count);
    const folders = route(plan, [beforeFolder, afterFolder], true);
    return row(kind, count, `${folders.length > 1 ? "from" : "in"} ${folders.join(" to ")}`);
  });
  const others = [...rest].filter(([, count]) => count > 0);
  return [...largest, ...others.map(([kind, count]) => row(kind, count, "in other folders"))];
}

function route(plan: PlanCard, paths: (Path | undefined)[], isFolder: boolean): string[] {
  return [...new Set(paths.filter((path) => !!path).map((path) => place(plan, path, isFolder)))];
}

function look(kind: Kind): Look {
  return LOOKS[kind] ?? { word: "change", icon: "question", tone: "changed" };
}

function drawField(field: Field): FieldView {
  return {
    name: field.name,
    title: oneLine(field.title || field.name),
    description: lines(field.description),
    control: CONTROLS[field.kind] ?? "text",
    choices: field.choices.map((value) => ({ value, label: oneLine(value) })),
    required: field.required,
    initial: field.default,
  };
}
