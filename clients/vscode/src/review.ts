/** Shows a card's changes in the editor's own diff view, from a read-only file system in memory. */

import { basename } from "node:path";

import { commands, Disposable, EventEmitter, FileSystemError, FileType, Uri, window, workspace } from "vscode";
import type { FileChangeEvent, FileStat, FileSystemProvider } from "vscode";

import { ReadChangeRequest_Part as Part } from "#api/approvals";
import { type Change, Change_Kind as Kind, type PlanCard } from "#api/common";
import { fetchPart, hasContent, onDisk } from "./changes";
import { place } from "./drawing";
import { allTabs, urisOf } from "./tabs";
import { oneLine } from "./text";

const SCHEME = "sayso";
const SNIFFED_BYTES = 512;

interface Sides {
  name: string;
  before: Uri;
  after: Uri;
  isText: boolean;
}

export class Review implements FileSystemProvider {
  /** By card, then by side and change. */
  private readonly contents = new Map<string, Map<string, Uint8Array>>();
  readonly onDidChangeFile = new EventEmitter<FileChangeEvent[]>().event;

  register(): Disposable {
    return workspace.registerFileSystemProvider(SCHEME, this, { isReadonly: true, isCaseSensitive: true });
  }

  async show(plan: PlanCard, change: Change): Promise<void> {
    const file = onDisk(plan, change);
    if (hasContent(change)) {
      const { name, before, after, isText } = await this.sides(plan, change);
      if (isText) await commands.executeCommand("vscode.diff", before, after, `${basename(name)} (proposed)`);
      else await commands.executeCommand("vscode.open", after);
    } else if (file && (change.kind === Kind.REMOVE || change.kind === Kind.ERASE)) {
      const name = basename(file.path);
      const nothing = this.keep(plan, `after ${change.index}`, name, new Uint8Array());
      await commands.executeCommand("vscode.diff", file, nothing, `${oneLine(name)} (removed)`);
    } else if (file) {
      await commands.executeCommand("vscode.open", file);
    }
  }

  async showAll(plan: PlanCard, changes: Change[]): Promise<void> {
    const all = await Promise.all(changes.filter(hasContent).map((change) => this.sides(plan, change)));
    const resources = all.map(({ before, after }) => [after, before, after]);
    await commands.executeCommand("vscode.changes", "Proposed changes", resources);
  }

  /** Closes the diffs of every other card, so that none is left to be taken for the file itself. */
  keepOnly(cardIds: string[]): void {
    for (const id of this.contents.keys()) if (!cardIds.includes(id)) this.contents.delete(id);
    const isStale = (uri: Uri) => uri.scheme === SCHEME && !cardIds.includes(uri.authority);
    const stale = allTabs().filter((tab) => urisOf(tab).some(isStale));
    if (stale.length) void window.tabGroups.close(stale, true);
  }

  readFile(uri: Uri): Uint8Array {
    const content = this.contents.get(uri.authority)?.get(uri.query);
    if (!content) throw FileSystemError.FileNotFound(uri);
    return content;
  }

  stat(uri: Uri): FileStat {
    return { type: FileType.File, ctime: 0, mtime: 0, size: this.readFile(uri).length };
  }

  readonly watch = () => Disposable.from();
  readonly readDirectory = () => [];
  readonly createDirectory = refuse;
  readonly writeFile = refuse;
  readonly delete = refuse;
  readonly rename = refuse;

  private async sides(plan: PlanCard, change: Change): Promise<Sides> {
    let name = change.after ? place(plan, change.after) : "";
    let [before, after] = await Promise.all([
      fetchPart(plan, change, Part.BEFORE),
      fetchPart(plan, change, Part.AFTER),
    ]);
    let isText = looksLikeText(before) && looksLikeText(after);
    const wording = isText ? "" : (await fetchPart(plan, change, Part.DIFF)).toString();
    if (wording) [name, before, after, isText] = [`${name}.txt`, side(wording, "-"), side(wording, "+"), true];
    return {
      name,
      before: this.keep(plan, `before ${change.index}`, name, before),
      after: this.keep(plan, `after ${change.index}`, name, after),
      isText,
    };
  }

  private keep(plan: PlanCard, key: string, name: string, content: Uint8Array): Uri {
    this.contents.set(plan.id, (this.contents.get(plan.id) ?? new Map<string, Uint8Array>()).set(key, content));
    return Uri.from({ scheme: SCHEME, authority: plan.id, path: name.replace(/^\/*/, "/"), query: key });
  }
}

function looksLikeText(content: Buffer): boolean {
  const start = content.toString("latin1", 0, SNIFFED_BYTES);
  return /^(\xff\xfe|\xfe\xff)/.test(start) || !(start.includes("\0") || start.startsWith("%PDF-"));
}

/** One side of a unified diff, which is all there is of a Word file's or a PDF's text. */
function side(diff: string, mark: "-" | "+"): Buffer {
  const kept = diff.split("\n").filter((line, position) => position && [mark, " ", "@"].includes(line.charAt(0)));
  return Buffer.from(kept.map((line) => (line.startsWith("@") ? "⋯\n" : `${line.slice(1)}\n`)).join(""));
}

function refuse(uri: Uri): never {
  throw FileSystemError.NoPermissions(uri);
}
