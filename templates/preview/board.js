// The cells and the drawing on them. All geometry comes from the server; a cell is its number.

import { $, shape } from "./dom.js";

const REACH = { least: 4, most: 12 }; // rows of cells from the middle to the side
const ASPECT = 0.8;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const mean = (points) =>
  [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

export class Board {
  cells = [];
  drawn = new Set();
  history = [];
  stroke = null;

  constructor(changed) {
    this.changed = changed;
    const svg = (this.svg = $("#board"));
    svg.onpointerdown = (event) => this.press(event);
    svg.onpointermove = (event) => this.drag(event);
    svg.onpointerup = svg.onpointercancel = () => (this.stroke = null);
    svg.onkeydown = (event) => this.key(event);
  }

  load(cells) {
    this.cells = cells.map((cell) => ({ ...cell, center: mean(cell.corners), leaders: [] }));
    this.cells.forEach(({ followers }, number) => {
      for (const follower of followers) this.cells[follower].leaders.push(number);
    });
    this.polygons = cells.map((_, number) => this.polygon(number, { "data-cell": number }));
    $("#cells").replaceChildren(...this.polygons);
    this.drawn = new Set();
    this.history = [];
    this.point(this.nearest([0, 0]));
  }

  polygon(number, attributes = {}) {
    return shape("polygon", { points: this.cells[number].corners.join(" "), ...attributes });
  }

  setSymmetry({ orbits, center, mirrors, order }) {
    this.orbits = new Map(orbits.flatMap((orbit) => orbit.map((number) => [number, orbit])));
    const place = `translate(${center})`;
    const guides = mirrors.map((slant) =>
      shape("path", { d: "M0,-30V30", transform: `${place} rotate(${-slant})` }),
    );
    if (order > 1 && mirrors.length !== 1) {
      guides.push(shape("circle", { r: 0.13, transform: place }));
    }
    $("#guides").replaceChildren(...guides);
  }

  zoom(reach) {
    const x = (this.reach = Math.min(Math.max(reach, REACH.least), REACH.most));
    this.svg.setAttribute("viewBox", [-x, -x * ASPECT, 2 * x, 2 * x * ASPECT].join(" "));
    $("#zoom-in").disabled = x === REACH.least;
    $("#zoom-out").disabled = x === REACH.most;
  }

  reveal(numbers) {
    const corners = numbers.flatMap((number) => this.cells[number].corners);
    const reaches = corners.map(([x, y]) => Math.max(Math.abs(x), Math.abs(y) / ASPECT));
    this.zoom(Math.max(this.reach, ...reaches));
  }

  // Small cells come with any large one beside them, and go with the last.
  paint(number, on) {
    for (const each of this.orbits.get(number) ?? [number]) {
      if (this.drawn.has(each) === on) continue;
      if (on) this.drawn.add(each);
      else this.drawn.delete(each);
      for (const follower of this.cells[each].followers) {
        const held = this.cells[follower].leaders.some((leader) => this.drawn.has(leader));
        if (on) this.drawn.add(follower);
        else if (!held) this.drawn.delete(follower);
      }
    }
  }

  show() {
    this.polygons.forEach((each, number) => each.classList.toggle("on", this.drawn.has(number)));
    $("#undo").disabled = !this.history.length;
    $("#clear").disabled = !this.drawn.size;
    this.changed();
  }

  remember() {
    this.history.push(new Set(this.drawn));
  }

  replace(numbers) {
    this.remember();
    this.drawn = new Set(numbers);
    this.reveal(numbers);
    this.show();
  }

  undo() {
    this.drawn = this.history.pop() ?? this.drawn;
    this.show();
  }

  toggle(number) {
    this.remember();
    this.paint(number, !this.drawn.has(number));
    this.show();
  }

  cellAt(x, y) {
    const number = document.elementFromPoint(x, y)?.dataset.cell;
    return number === undefined ? null : Number(number);
  }

  press({ button, pointerId, x, y }) {
    const number = this.cellAt(x, y);
    if (button !== 0 || number === null) return;
    this.svg.setPointerCapture(pointerId);
    this.stroke = { on: !this.drawn.has(number), size: this.cells[number].size, x, y };
    this.toggle(number);
  }

  // A fast pointer skips cells, so the whole way from its last place is painted.
  drag({ x, y }) {
    if (!this.stroke) return;
    const { on, size, x: fromX, y: fromY } = this.stroke;
    const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) / 4);
    const before = this.drawn.size;
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      const number = this.cellAt(fromX + (x - fromX) * part, fromY + (y - fromY) * part);
      if (number !== null && this.cells[number].size === size) this.paint(number, on);
    }
    Object.assign(this.stroke, { x, y });
    if (this.drawn.size !== before) this.show();
  }

  nearest([x, y], allowed = () => true) {
    const distances = this.cells.map(({ center }) =>
      allowed(center) ? Math.hypot(center[0] - x, center[1] - y) : Infinity,
    );
    const least = Math.min(...distances);
    return least === Infinity ? this.cursor : distances.indexOf(least);
  }

  point(number) {
    this.cursor = number;
    $("#cursor").setAttribute("points", this.cells[number].corners.join(" "));
  }

  key(event) {
    if (event.key in ARROWS) {
      const [dx, dy] = ARROWS[event.key];
      const [x, y] = this.cells[this.cursor].center;
      const ahead = (center) => (center[0] - x) * dx + (center[1] - y) * dy > 0.4;
      this.point(this.nearest([x + dx * 0.6, y + dy * 0.6], ahead));
      this.reveal([this.cursor]);
    } else if (event.key === " " || event.key === "Enter") this.toggle(this.cursor);
    else if (event.key === "z" && (event.ctrlKey || event.metaKey)) this.undo();
    else return;
    event.preventDefault();
  }

  // A figure beside the drawing: what it would add, and what it would take away.
  thumbnail(numbers) {
    const offered = new Set(numbers);
    const all = [...new Set([...this.drawn, ...numbers])];
    const corners = all.flatMap((number) => this.cells[number].corners);
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const [left, top] = [Math.min(...xs) - 0.2, Math.min(...ys) - 0.2];
    const viewBox = [left, top, Math.max(...xs) + 0.2 - left, Math.max(...ys) + 0.2 - top];
    const role = (number) =>
      !offered.has(number) ? "taken" : this.drawn.has(number) ? "on" : "added";
    const polygons = all.map((number) => this.polygon(number, { class: role(number) }));
    return shape("svg", { viewBox: viewBox.join(" "), "aria-hidden": true }, ...polygons);
  }
}
