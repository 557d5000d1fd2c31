// The script of the page that `zebra convert --to html` writes. A mark is a cell's index in the
// table, doubled, plus one if it is true.
const byId = (id) => document.getElementById(id);
const { size, outcome, ending, frames } = JSON.parse(byId("data").textContent);
const rows = [...document.querySelectorAll("#grid tbody tr")];
const lines = rows.map((row) => [...row.querySelectorAll("td")]);
const columnHeads = [...document.querySelectorAll('#grid th[scope="col"]')];
const rowHeads = rows.map((row) => row.querySelector('th[scope="row"]'));
const cells = lines.flat();
const places = lines.flatMap((line, row) => line.map((_, column) => ({ row, column })));
const indexes = new Map(cells.map((cell, index) => [cell, index]));
const clues = [...byId("clues").children];

const cellOf = (mark) => mark >> 1;
const isTick = (mark) => mark % 2 === 1;
const markOf = (index, truth) => 2 * index + Number(truth);
const settled = frames.filter((frame) => frame.until === undefined);
const known = new Set(settled.flatMap((frame) => frame.marks));

const STORAGE_KEY = `zebra:${byId("grid").textContent}${byId("clues").textContent}`;
const UNCERTAIN = "No mistakes in the cells that the steps settle; the others cannot be checked.";
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const KEYS = { x: false, o: true, Delete: undefined, Backspace: undefined };

/** The reader's own marks by cell, and those before each change. */
let own = new Map(stored());
const history = [];
/** The frame on show, or undefined while the reader is solving. */
let shown;
let cursor = cells[0];

listen();
showOwn();

function listen() {
  const actions = {
    explain: () => showFrame(0),
    previous: () => showFrame(shown - 1),
    next: () => showFrame(shown + 1),
    leave: () => showOwn(),
    hint,
    check,
    undo: () => history.length > 0 && adopt(history.pop()),
    clear: () => change(new Map()),
    print: () => window.print(),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  byId("explain").addEventListener("click", () => byId("next").focus());
  byId("leave").addEventListener("click", () => byId("explain").focus());
  byId("slider").max = frames.length;
  byId("slider").addEventListener("input", ({ target }) => showFrame(Number(target.value)));
  byId("explaining").addEventListener("keydown", stepByKey);
  const grid = byId("grid");
  grid.addEventListener("click", ({ target }) => indexes.has(target) && cycle(target));
  grid.addEventListener("keydown", onKey);
  for (const event of ["mouseover", "focusin"]) {
    grid.addEventListener(event, ({ target }) => point(target));
  }
  grid.addEventListener("mouseleave", () => point(undefined));
  cursor.tabIndex = 0;
}

function stepByKey({ key, target }) {
  const [, step] = ARROWS[key] ?? [];
  if (step && target !== byId("slider")) showFrame(shown + step);
}

function onKey(event) {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return;
  const name = key.length === 1 ? key.toLowerCase() : key;
  const { row, column } = places[indexes.get(cursor)];
  if (name in ARROWS) moveTo(lines[row + ARROWS[name][0]]?.[column + ARROWS[name][1]] ?? cursor);
  else if (name === " " || name === "Enter") cycle(cursor);
  else if (name in KEYS) write(cursor, KEYS[name]);
  else return;
  event.preventDefault();
}

function moveTo(cell) {
  cursor.removeAttribute("tabindex");
  cursor = cell;
  cursor.tabIndex = 0;
  cursor.focus();
}

/** Lights up the two names that a cell belongs to. */
function point(cell) {
  for (const head of document.querySelectorAll(".pointed")) head.classList.remove("pointed");
  if (!indexes.has(cell)) return;
  const { row, column } = places[indexes.get(cell)];
  for (const head of [rowHeads[row], columnHeads[column]]) head.classList.add("pointed");
}

function cycle(cell) {
  moveTo(cell);
  const truth = own.get(indexes.get(cell));
  write(cell, truth === undefined ? false : truth ? undefined : true);
}

function write(cell, truth) {
  if (shown !== undefined) return;
  const marks = new Map(own);
  if (truth === undefined) marks.delete(indexes.get(cell));
  else marks.set(indexes.get(cell), truth);
  change(marks);
}

function change(marks) {
  history.push(own);
  adopt(marks);
}

function adopt(marks) {
  own = marks;
  showOwn();
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify([...own]));
  } catch {
    // Where storage is refused, the marks last until the page is closed.
  }
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY));
  } catch {
    return [];
  }
}

/** The reader's marks, with the rest of each tick's row and column crossed out. */
function withCrossings() {
  const marks = new Map(own);
  for (const [index, truth] of own) {
    if (!truth) continue;
    const { row, column } = places[index];
    for (let at = 0; at < size; at++) {
      const inRow = lines[row][column - (column % size) + at];
      const inColumn = lines[row - (row % size) + at][column];
      for (const other of [inRow, inColumn].map((cell) => indexes.get(cell))) {
        if (!marks.has(other)) marks.set(other, false);
      }
    }
  }
  return marks;
}

function wrongCells() {
  if (outcome === "contradiction") return [];
  return [...own].filter(([at, truth]) => known.has(markOf(at, !truth))).map(([at]) => at);
}

function check() {
  const wrong = wrongCells();
  const verdict = wrong.length === 1 ? "One mark is wrong." : `${wrong.length} marks are wrong.`;
  const clean = outcome === "solved" ? "No mistakes so far." : UNCERTAIN;
  showOwn(outcome === "contradiction" ? ending : wrong.length > 0 ? verdict : clean);
  for (const index of wrong) cells[index].dataset.part = "wrong";
}

/** The first step of the explanation that the reader has not made. */
function hint() {
  const marks = withCrossings();
  const frame = settled.find((step) => step.marks.some((mark) => !marks.has(cellOf(mark))));
  if (wrongCells().length > 0) check();
  else if (frame === undefined) showOwn(ending);
  else {
    showOwn();
    stress(frame, "Hint");
  }
}

function showOwn(message = "") {
  shown = undefined;
  const marks = withCrossings();
  draw(marks, (index) => !own.has(index));
  const isSolved = outcome === "solved" && [...known].every((mark) => isMade(mark, marks));
  say("", message || (isSolved ? "You have solved it." : ""));
  byId("undo").disabled = history.length === 0;
}

/** The top row of blocks says it all. */
function isMade(mark, marks) {
  return places[cellOf(mark)].row >= size || marks.get(cellOf(mark)) === isTick(mark);
}

function showFrame(wanted) {
  shown = Math.max(0, Math.min(wanted, frames.length));
  const marks = new Map();
  const supposed = new Set();
  for (const frame of frames.slice(0, shown + 1)) {
    if (frame.until <= shown) continue;
    for (const mark of frame.marks) {
      marks.set(cellOf(mark), isTick(mark));
      if (frame.until !== undefined) supposed.add(cellOf(mark));
    }
  }
  draw(marks, (index) => supposed.has(index));
  byId("slider").value = shown;
  if (shown === frames.length) say("The end", ending);
  else stress(frames[shown], `${frames[shown].title} · ${frames[shown].rule}`);
}

function draw(marks, isFaint) {
  cells.forEach((cell, index) => {
    const truth = marks.get(index);
    const state = truth === undefined ? "" : `${isFaint(index) ? "faint " : ""}${truth}`;
    if (cell.dataset.mark !== state) {
      cell.dataset.mark = state;
      cell.ariaLabel = truth === undefined ? "empty" : String(truth);
    }
    delete cell.dataset.part;
  });
  for (const clue of clues) clue.classList.remove("cited");
  byId("solving").hidden = shown !== undefined;
  byId("explaining").hidden = shown === undefined;
  byId("legend").hidden = true;
}

function stress(frame, title) {
  for (const mark of frame.premises) cells[cellOf(mark)].dataset.part = "premise";
  for (const mark of frame.marks) cells[cellOf(mark)].dataset.part = "new";
  for (const clue of clues) {
    clue.classList.toggle("cited", frame.lines.includes(Number(clue.dataset.line)));
  }
  byId("legend").hidden = false;
  say(title, frame.text);
}

function say(title, message) {
  byId("title").textContent = title;
  byId("message").textContent = message;
}
