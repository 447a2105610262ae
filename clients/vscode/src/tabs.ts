/** What the editor has open. */

import { basename, dirname } from "node:path";

import { type Tab, type Uri, window } from "vscode";

import type { PlanCard } from "#api/common";
import { absolute, fetchChanges } from "./changes";
import { realPath } from "./locations";
import { oneLine } from "./text";

const MOST_NAMED = 3;

export function allTabs(): Tab[] {
  return window.tabGroups.all.flatMap((group) => group.tabs);
}

/** What a tab edits, be it a text, a notebook, a diff or many diffs. */
export function urisOf(tab: Tab): Uri[] {
  const input = (tab.input ?? {}) as { uri?: Uri; modified?: Uri; textDiffs?: { modified: Uri }[] };
  return [input.uri, input.modified, ...(input.textDiffs ?? []).map((diff) => diff.modified)].filter((uri) => !!uri);
}

export function unsavedFiles(): Uri[] {
  const uris = allTabs().flatMap((tab) => (tab.isDirty ? urisOf(tab) : []));
  return [...new Map(uris.filter((uri) => uri.scheme === "file").map((uri) => [uri.fsPath, uri])).values()];
}

export function unsavedWithin(paths: Uint8Array[]): Uri[] {
  const places = new Set(paths.map(comparable));
  return unsavedFiles().filter((uri) => {
    let path = comparable(Buffer.from(realPath(uri.fsPath)));
    while (path !== "/" && !places.has(path)) path = dirname(path);
    return path !== "/";
  });
}

/** Looks at every page of the plan, and into the folders that it moves. */
export async function unsavedTouchedBy(plan: PlanCard): Promise<Uri[]> {
  if (!unsavedWithin(plan.roots.map((root) => root.path)).length) return [];
  await fetchChanges(plan);
  const paths = plan.changes.flatMap((change) => [change.before, change.after]).filter((path) => !!path);
  return unsavedWithin(paths.map((path) => absolute(plan, path)));
}

export function haveUnsavedEdits(files: Uri[]): string {
  const names = files.slice(0, MOST_NAMED).map((uri) => oneLine(basename(uri.fsPath)));
  if (files.length > MOST_NAMED) names.push(`${files.length - MOST_NAMED} more`);
  return `${new Intl.ListFormat("en-GB").format(names)} ${files.length === 1 ? "has" : "have"} unsaved edits`;
}

function comparable(path: Uint8Array): string {
  return Buffer.from(path).toString("latin1");
}
