// Judges the pieces on a board by the rules alone, so that any correct solution is noticed.
// A placement is { tile, cells }.
"use strict";

class Referee {
  constructor(lattice, areas, demands) {
    Object.assign(this, { lattice, areas, demands });
    this.cells = areas.flatMap(area => area.patch.cells);
    this.board = new Set(this.cells.map(String));
  }

  // Those that reach outside the board or overlap another.
  astray(placements) {
    const covers = Referee.tally(placements.flatMap(each => each.cells.map(String)));
    const sound = cell => this.board.has(String(cell)) && covers.get(String(cell)) === 1;
    return placements.filter(each => !each.cells.every(sound));
  }

  // "solved", "unchecked", the phrase for what is broken, or null while there are gaps.
  verdict(placements) {
    if (this.astray(placements).length) return null;
    const covered = new Set(placements.flatMap(each => each.cells.map(String)));
    const parts = this.areas.map(area => {
      const own = new Set(area.patch.cells.map(String));
      const optional = new Set(area.optional.map(String));
      const open = area.patch.cells.filter(c => !covered.has(String(c)) && !optional.has(String(c)));
      const within = placements.filter(each => each.cells.every(cell => own.has(String(cell))));
      return { area, open, placements: within };
    });
    if (parts.some(({ area, open }) => open.length > area.spare)) return null;
    if (!this.sparedWell(parts)) return "broken-spare";
    const results = [
      ...this.demands.map(demand => [demand, this.meets(demand, { placements })]),
      ...parts.flatMap(part => part.area.demands.map(demand => [demand, this.meets(demand, part)])),
    ];
    const [broken] = results.find(([, met]) => met === false) ?? [];
    if (broken) return { use: "broken-use", "spare-inside": "broken-spare" }[broken.kind] ?? "broken";
    return results.every(([, met]) => met) ? "solved" : "unchecked";
  }

  sparedWell(parts) {
    const patterns = new Map();
    return parts.every(({ area, open }) => {
      const rightKind = cell => this.lattice.corners(cell).length === area.spare_sides;
      if (open.length !== area.spare || !open.every(rightKind)) return false;
      if (area.twin === null) return true;
      const [x0, y0] = area.patch.cells[0];
      const pattern = String(open.map(([x, y, kind]) => [x - x0, y - y0, kind]));
      if (!patterns.has(area.twin)) patterns.set(area.twin, pattern);
      return patterns.get(area.twin) === pattern;
    });
  }

  // True or false; undefined for a kind of demand that has no check here.
  meets({ kind, groups: tiles, number, inside, by_point: byPoint }, { placements, area, open }) {
    const groups = tiles.map(group => placements.filter(each => group.includes(each.tile)));
    const contacts = new Map(placements.map(each => [each, this.contacts(each.cells, byPoint)]));
    const border = this.border(area ? area.patch.cells : this.cells, byPoint);
    const share = (these, those) => [...these].some(each => those.has(each));
    const touch = (one, other) => one !== other && share(contacts.get(one), contacts.get(other));
    const apart = (these, those) => !these.some(one => those.some(other => touch(one, other)));
    const outer = placement => share(contacts.get(placement), border);
    const allowed = count => number[0] <= count && count <= number[1];
    switch (kind) {
      case "use":
        return allowed(groups[0].length);
      case "spare-inside":
        return !share(this.contacts(open, byPoint), border);
      case "apart":
        return groups.every(group => apart(group, group));
      case "kept-from":
        return apart(...groups);
      case "together":
        return groups.every(group => {
          const joined = new Set(group.slice(0, 1));
          for (const one of joined) group.filter(p => touch(one, p)).forEach(p => joined.add(p));
          return joined.size === group.length;
        });
      case "border": {
        const count = groups[0].filter(each => outer(each) !== inside).length;
        return number ? allowed(count) : count === groups[0].length;
      }
      case "border-colors":
        return allowed(groups.filter(group => group.some(outer)).length);
      case "crossroads": {
        const corners = placements.flatMap(each => [...this.contacts(each.cells, true)]);
        return allowed([...Referee.tally(corners).values()].filter(count => count >= 4).length);
      }
    }
  }

  sides(cells) {
    return cells.flatMap(cell => {
      const corners = this.lattice.corners(cell).map(String);
      return corners.map((corner, index) => [corner, corners.at(index - 1)].sort().join(" "));
    });
  }

  contacts(cells, byPoint) {
    return Referee.asContacts(this.sides(cells), byPoint);
  }

  border(cells, byPoint) {
    const single = [...Referee.tally(this.sides(cells))].filter(([, count]) => count === 1);
    return Referee.asContacts(single.map(([side]) => side), byPoint);
  }

  static asContacts(sides, byPoint) {
    return new Set(byPoint ? sides.flatMap(side => side.split(" ")) : sides);
  }

  static tally(keys) {
    const counts = new Map();
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts;
  }
}
