import { type ClueKind, KINDS } from "./kinds.ts";
import type { Line } from "./lines.ts";
import type { Scene } from "./scene.ts";

/** The clues that have been thought of for one solution. They are kept or dropped line by line. */
export class Draft {
  readonly solution: readonly number[];
  private readonly scene: Scene;
  private readonly bag: readonly ClueKind[];
  private readonly clues: Line[][] = [];

  /** Each kind is drawn as often as it is in the bag. */
  constructor(scene: Scene, bag: readonly ClueKind[]) {
    this.solution = scene.solution;
    this.scene = scene;
    this.bag = bag;
  }

  /** How many clues it has tried to think of. */
  get draws(): number {
    return this.clues.length;
  }

  /** The lines of one more true clue, or now and then none. */
  draw(): Line[] {
    const { scene } = this;
    const clue = KINDS[scene.random.pick(this.bag)].draw(scene, scene.anyItem());
    this.clues.push(clue);
    return clue;
  }

  /** Draws up to `most` clues, as they are asked for, and adds the lines it wants to the list. */
  *drawInto(lines: Line[], most: number, isWanted?: (line: Line) => boolean): Iterable<Line> {
    for (let left = most; left > 0; left--) {
      for (const line of this.draw()) {
        if (isWanted?.(line) === false) continue;
        lines.push(line);
        yield line;
      }
    }
  }

  /** The lines as clues, in random order. Half of a "between" stays as a "somewhere left". */
  cluesOf(lines: readonly Line[]): Line[][] {
    const kept = new Set(lines);
    const clues = this.clues.map((clue) => clue.filter((line) => kept.has(line)));
    return this.scene.random.shuffled(clues.filter(({ length }) => length > 0));
  }
}
