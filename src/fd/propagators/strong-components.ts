import { filled } from "../state/bits.ts";

/** Labels the nodes of a graph so that two have the same label if each can reach the other. */
export function strongComponents(successors: readonly (readonly number[])[]): number[] {
  const size = successors.length;
  const labels = filled(size, -1);
  const visitedAt = filled(size, -1);
  const lowest = filled(size, 0);
  const followed = filled(size, 0);
  const unlabelled: number[] = [];
  let clock = 0;
  // Tarjan's algorithm, with its own stack so that a long path cannot overflow JavaScript's.
  for (let root = 0; root < size; root++) {
    const path = visitedAt[root] < 0 ? [root] : [];
    while (path.length > 0) {
      const node = path[path.length - 1];
      if (visitedAt[node] < 0) {
        visitedAt[node] = lowest[node] = clock++;
        unlabelled.push(node);
      }
      if (followed[node] < successors[node].length) {
        const next = successors[node][followed[node]];
        if (visitedAt[next] < 0) {
          path.push(next);
          continue;
        }
        if (labels[next] < 0) lowest[node] = Math.min(lowest[node], lowest[next]);
        followed[node]++;
        continue;
      }
      path.pop();
      if (lowest[node] < visitedAt[node]) continue;
      while (labels[node] < 0) labels[unlabelled.pop() as number] = node;
    }
  }
  return labels;
}
