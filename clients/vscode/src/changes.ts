/** A plan's changes: their pages, their paths and their content. */

import { isUtf8 } from "node:buffer";

import { Uri } from "vscode";

import type { ReadChangeRequest_Part } from "#api/approvals";
import { type Change, Change_Kind as Kind, type Path, type PlanCard } from "#api/common";
import { approvals, PROMPTLY } from "./api";

const LARGEST_COMPARED_MB = 20;

/** Adds pages to `plan.changes` until it has so many. */
export async function fetchChanges(plan: PlanCard, wanted = Infinity): Promise<void> {
  while (plan.changes.length < Math.min(wanted, plan.totalChanges)) {
    const offset = plan.changes.length;
    const { changes } = await approvals.listChanges({ cardId: plan.id, offset }, PROMPTLY);
    if (!changes.length) return;
    if (plan.changes.length === offset) plan.changes.push(...changes);
  }
}

export async function fetchPart(plan: PlanCard, change: Change, part: ReadChangeRequest_Part): Promise<Buffer> {
  let whole = Buffer.alloc(0);
  while (whole.length <= LARGEST_COMPARED_MB * 1e6) {
    const request = { cardId: plan.id, index: change.index, part, offset: BigInt(whole.length) };
    const { data } = await approvals.readChange(request, PROMPTLY);
    if (!data.length) return whole;
    whole = Buffer.concat([whole, data]);
  }
  throw new Error(`The file has more than ${LARGEST_COMPARED_MB} MB, which is too large to compare.`);
}

export function absolute(plan: PlanCard, path: Path): Buffer {
  const root = plan.roots.find(({ id }) => id === path.rootId)?.path ?? Buffer.alloc(0);
  return Buffer.concat(path.relative.length ? [root, Buffer.from("/"), path.relative] : [root]);
}

export function hasContent(change: Change): boolean {
  return change.kind === Kind.EDIT || change.kind === Kind.CREATE;
}

/** The file as it is now. The editor cannot open one whose name is not UTF-8. */
export function onDisk(plan: PlanCard, change: Change): Uri | undefined {
  const path = change.before && !change.isFolder ? absolute(plan, change.before) : undefined;
  return path && isUtf8(path) ? Uri.file(path.toString()) : undefined;
}
