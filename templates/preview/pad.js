// The drawing pad: its controls, and what the solver says of the drawing.

import { Board } from "./board.js";
import { $, counted, element } from "./dom.js";

const REST = 150; // milliseconds without a change before the solver is asked
const board = new Board(changed);
let sets = [];
let set = null;
let symmetries = [];
let inquiry = new AbortController();

async function get(path, options) {
  const response = await fetch(`pad/${path}`, options);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function say(kind, verdict, detail = "") {
  $("#result").className = kind;
  $("#verdict").textContent = verdict;
  $("#detail").textContent = detail.charAt(0).toUpperCase() + detail.slice(1);
}

function fail(error) {
  say("undecided", "No verdict", error instanceof TypeError ? "The preview has stopped." : error.message);
}

async function loadSets() {
  const fresh = await get("sets");
  if (JSON.stringify(fresh) === JSON.stringify(sets)) return;
  sets = fresh;
  const groups = [...new Set(sets.map(({ grid }) => grid))].map((grid) => {
    const options = sets.filter((each) => each.grid === grid).map((s) => new Option(s.label, s.id));
    return element("optgroup", { label: `On the ${grid} grid` }, ...options);
  });
  $("#set").replaceChildren(...groups);
  if (board.drawn.size && sets.some(({ id }) => id === set.id)) $("#set").value = set.id;
  await chooseSet();
}

async function chooseSet() {
  const chosen = sets.find(({ id }) => id === $("#set").value);
  if (chosen.grid !== set?.grid) {
    const described = await get(`boards/${chosen.grid}`);
    if (chosen.id !== $("#set").value) return;
    symmetries = described.symmetries;
    $("#symmetry").replaceChildren(...symmetries.map(({ name }) => new Option(name)));
    board.load(described.cells);
    board.setSymmetry(symmetries[0]);
  }
  set = chosen;
  $("#pad").dataset.grid = set.grid;
  if (!board.drawn.size) board.zoom(Math.ceil(Math.sqrt(set.area) * 0.9));
  board.show();
}

const areaOf = (numbers) => numbers.reduce((sum, number) => sum + board.cells[number].size, 0);

function changed() {
  const cells = [...board.drawn];
  const area = areaOf(cells);
  const small = set.small ? `\n${cells.length - area} of ${set.small} small ones` : "";
  $("#used").textContent = `${area} of ${set.area} cells${small}`;
  Object.assign($("#area"), { max: set.area, value: area, className: area > set.area ? "over" : "" });

  inquiry.abort();
  const { signal } = (inquiry = new AbortController());
  $("#answer").hidden = $("#nearest").hidden = true;
  $("#entry").inert = true;
  if (!cells.length) $("#entry").hidden = true;
  if (!cells.length) return say("", "Draw a figure", "Click or drag over the cells. Click again to erase.");
  say("", "Searching…");
  setTimeout(() => inquire(cells, signal).catch((error) => signal.aborted || fail(error)), REST);
}

async function inquire(cells, signal) {
  const body = JSON.stringify({ pieces: set.id, cells });
  const ask = (question) => get(question, { method: "POST", body, signal });

  $("#yaml").textContent = (await ask("entry")).yaml;
  $("#copy").textContent = "Copy";
  $("#entry").hidden = $("#entry").inert = false;

  const { verdict, reason, svg, pieces } = await ask("answer");
  if (verdict === "solved") {
    Object.assign($("#answer"), { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, hidden: false });
    const taken = counted(pieces, "piece");
    say(verdict, "Solvable", `${taken}\nCounting…`);
    const { solutions } = await ask("count");
    const count = solutions ? counted(solutions, "solution") : "Too long to count here";
    return say(verdict, "Solvable", `${taken}\n${count}`);
  }
  if (verdict === "impossible") say(verdict, "Impossible", `${reason}.`);
  else say(verdict, "Undecided", "The pad’s short search ran out. “bookgen check” searches longer.");
  $("#offers").replaceChildren(element("p", {}, "Looking…"));
  $("#nearest").hidden = false;
  const { figures } = await ask("nearest");
  const none = element("p", {}, "A short search found none.");
  $("#offers").replaceChildren(...(figures.length ? figures.map(offer) : [none]));
}

function offer(numbers) {
  const added = numbers.filter((number) => !board.drawn.has(number)).length;
  const taken = board.drawn.size + added - numbers.length;
  const change = [added && `+${added}`, taken && `−${taken}`].filter(Boolean).join(" ");
  const ariaLabel = `Add ${counted(added, "cell")} and take away ${taken}`;
  const onclick = () => board.replace(numbers);
  return element("button", { ariaLabel, onclick }, board.thumbnail(numbers), change || "As drawn");
}

// The pages change their size to make room for the pad.
function keepingPlace(change) {
  const sheet = [...$("#pages").children].find((each) => each.getBoundingClientRect().bottom > 0);
  const before = sheet?.getBoundingClientRect();
  change();
  if (!sheet || before.top > 0) return;
  const after = sheet.getBoundingClientRect();
  scrollBy(0, after.top - (before.top * after.height) / before.height);
}

$("#open-pad").onclick = () => {
  const open = $("#pad").hidden;
  keepingPlace(() => ($("#pad").hidden = !open));
  $("#open-pad").ariaExpanded = open;
  if (open) loadSets().catch(fail);
};
document.addEventListener("built", () => $("#pad").hidden || loadSets().catch(fail));
$("#set").onchange = () => chooseSet().catch(fail);
$("#symmetry").onchange = ({ target }) => board.setSymmetry(symmetries[target.selectedIndex]);
$("#zoom-in").onclick = () => board.zoom(board.reach - 1);
$("#zoom-out").onclick = () => board.zoom(board.reach + 1);
$("#undo").onclick = () => board.undo();
$("#clear").onclick = () => board.replace([]);
$("#copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText($("#yaml").textContent);
    $("#copy").textContent = "Copied";
  } catch {
    getSelection().selectAllChildren($("#yaml"));
    $("#copy").textContent = "Selected";
  }
};
