import type { Gesture } from "../src/screen";

const host = acquireVsCodeApi();

export function tell(gesture: Gesture): void {
  host.postMessage(gesture);
}
