// Shows the map and the entries that web_entries.cpp writes. The address after # always says what is open.
"use strict";

/**
 * A number called a text is an index into `texts`, and a hex is an index into `hexes`.
 * @typedef {[symbol: number, radius: number, name: number, moons: number, habitable: number, sites: number[]]} Planet
 * @typedef {{heading?: number, line?: number[], header?: number[], rows?: number[][], bodies?: Planet[], legend?: true,
 *            links?: [name: number, id: number, note: number][]}} Block
 * @typedef {{id: string, kind: string, name: string, note: string, hexes: number[], blocks: Block[]}} Entry
 * @typedef {[from: number, to: number, length: number, path: string]} Route
 * @typedef {{corner: [number, number], entries: Entry[], routes: Route[], texts: (string | [string, string])[],
 *            hexes: [x: number, y: number, entry: number, entryFromAfar: number][],
 *            labels: {hex: number, kind: string, text: string}[]}} Sector
 * @typedef {{x: number, y: number}} Point
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Sector} */
const sector = JSON.parse(byId("data").textContent || "");
const entries = new Map(sector.entries.map((entry) => [entry.id, entry]));
/** @param {string} id */
const entryWithId = (id) => entries.get(id) || entries.get(id.toUpperCase());
const map = byId("map");
const panel = byId("panel");
const picture = /** @type {SVGSVGElement} */ (map.querySelector("svg"));
const { width: mapWidth, height: mapHeight } = picture.viewBox.baseVal;
const HEX_HEIGHT = 100;
const COLUMN_STEP = 50 * Math.sqrt(3);

/**
 * Strings become text nodes, so a user's words are never read as markup.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function make(tag, attributes = {}, children = []) {
  const isDrawing = ["svg", "g", "path", "use", "text", "circle"].includes(tag);
  const element = isDrawing ? document.createElementNS(picture.namespaceURI, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) element.append(child);
  return /** @type {HTMLElement} */ (element);
}

/**
 * @param {number} hex
 * @returns {Point}
 */
const centreOf = (hex) => ({ x: sector.hexes[hex][0], y: sector.hexes[hex][1] });
/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

// ---- The camera. A point of the map is at `point * scale + offset` on the screen.

const camera = { x: 0, y: 0, scale: 1 };
/** The picture is stretched during a gesture, and drawn again at its new scale once that is over. */
let drawnScale = 0;
let redrawTimer = 0;
const labels = sector.labels.map((label) => ({ ...label, element: make("span", { class: label.kind }, [label.text]) }));

/** The part of the window that neither the search box nor the panel covers. */
function freeArea() {
  const cover = panel.getBoundingClientRect();
  const isBeside = !panel.hidden && cover.width < innerWidth;
  const isBelow = !panel.hidden && !isBeside;
  const left = isBeside ? cover.right : 0;
  const top = isBeside ? 0 : 56;
  return new DOMRect(
    left,
    top,
    innerWidth - left,
    (isBelow ? Math.max(cover.top, innerHeight / 2) : innerHeight) - top,
  );
}

/** @returns {Point} */
function middle() {
  const area = freeArea();
  return { x: area.x + area.width / 2, y: area.y + area.height / 2 };
}

/** The labels come most important first, and each is left out if it would cover an earlier one. */
function placeLabels() {
  /** @type {{x: number, y: number, half: number}[]} */
  const placed = [];
  const level = map.dataset.scale;
  byId("names").replaceChildren(
    ...labels.flatMap(({ hex, kind, text, element }) => {
      const isMark = kind === "ship" || kind === "pin";
      const isDue = kind === "ship" || level === "middle" || (level === "far" && kind !== "system");
      const x = centreOf(hex).x * camera.scale + camera.x;
      let y = centreOf(hex).y * camera.scale + camera.y + (isMark ? -18 - 45 * camera.scale : 2 + 16 * camera.scale);
      const half = text.length * 3.6 + (kind === "capital" ? 18 : 7);
      const isCovering = () =>
        placed.some((other) => Math.abs(other.y - y) < 17 && Math.abs(other.x - x) < other.half + half);
      while (isMark && isCovering()) y -= 17;
      if (
        !isDue ||
        x < -half ||
        x > innerWidth + half ||
        y < -20 ||
        y > innerHeight ||
        (kind === "system" && isCovering())
      )
        return [];
      placed.push({ x, y, half });
      const left = x < 0 || x > innerWidth ? x : Math.max(half - 8, Math.min(innerWidth - half + 8, x));
      element.style.transform = `translate(calc(${Math.round(left)}px - 50%), ${Math.round(y)}px)`;
      return [element];
    }),
  );
}

function redraw() {
  drawnScale = camera.scale;
  picture.style.width = `${mapWidth * drawnScale}px`;
  picture.style.height = `${mapHeight * drawnScale}px`;
  const levels = /** @type {const} */ ([
    [0.26, "far"],
    [0.68, "middle"],
    [1.05, "close"],
    [Infinity, "closest"],
  ]);
  map.dataset.scale = levels.filter(([limit]) => drawnScale < limit)[0][1];
  moveCamera(0, 0);
}

/**
 * Some of the map always stays in the middle of the window.
 * @param {number} across
 * @param {number} down
 */
function moveCamera(across, down) {
  const { x, y } = middle();
  camera.x = Math.min(x, Math.max(x - mapWidth * camera.scale, camera.x + across));
  camera.y = Math.min(y, Math.max(y - mapHeight * camera.scale, camera.y + down));
  picture.style.transform = `translate(${camera.x}px, ${camera.y}px) scale(${camera.scale / drawnScale})`;
  Object.assign(byId("crosshair").style, { left: `${x}px`, top: `${y}px` });
  placeLabels();
}

/**
 * @param {number} factor
 * @param {Point} fixed The point of the screen that stays where it is.
 */
function zoom(factor, fixed = middle()) {
  const least = Math.min(0.5, 0.5 * Math.min(innerWidth / mapWidth, innerHeight / mapHeight));
  const change = Math.min(4, Math.max(least, camera.scale * factor)) / camera.scale;
  camera.scale *= change;
  moveCamera((fixed.x - camera.x) * (1 - change), (fixed.y - camera.y) * (1 - change));
  clearTimeout(redrawTimer);
  redrawTimer = setTimeout(redraw, 120);
}

/**
 * Fits the points into the free area.
 * @param {Point[]} points
 * @param {number} margin
 * @param {number} largestScale
 */
function show(points, margin, largestScale) {
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const area = freeArea();
  camera.scale = Math.min(
    largestScale,
    area.width / (right - left + 2 * margin),
    area.height / (bottom - top + 2 * margin),
  );
  camera.x = middle().x - (camera.scale * (left + right)) / 2;
  camera.y = middle().y - (camera.scale * (top + bottom)) / 2;
  redraw();
}

const showAll = () =>
  show(
    [
      { x: 0, y: 0 },
      { x: mapWidth, y: mapHeight },
    ],
    0,
    1.5,
  );

// ---- Entries.

/** @param {number} text */
const plain = (text) => [sector.texts[text]].flat()[0];
/** @param {number} text */
function toned(text) {
  const [words, tone] = [sector.texts[text]].flat();
  return tone ? make("span", { class: tone }, [words]) : words;
}
/** @param {string} id */
const addressOf = (id) =>
  "#" + Array.from(id, (letter) => (letter === "/" ? "/" : encodeURIComponent(letter))).join("");

/** @param {string[][]} links Each is a name, an entry's id or "", and a note. */
function linkList(links) {
  const isMany = links.length > 12 && links.every(([, id, note]) => note === id);
  return make(
    "ul",
    isMany ? { class: "many" } : {},
    links.map(([name, id, note]) =>
      make("li", {}, [
        make(id ? "a" : "span", id ? { href: addressOf(id) } : {}, [name, " ", make("small", {}, [note])]),
      ]),
    ),
  );
}

/**
 * Draws the stars and then the orbits in a row, with their names above and below in turn.
 * @param {Planet[]} bodies
 */
function drawing(bodies) {
  const step = 76;
  /** @type {(place: number, count: number, gap: number) => number} */
  const spread = (place, count, gap) => (place - (count - 1) / 2) * Math.min(gap, 64 / count);
  const width = Math.max(8, bodies.length) * step + 60;
  const parts = bodies.map(([symbol, radius, name, moons, isHabitable, sites], index) =>
    make("g", { transform: `translate(${70 + index * step + (index > 0 ? 0 : -8)} 115)` }, [
      ...(isHabitable ? [make("path", { class: "habitable", d: `M${-step / 2}-115h${step}v230h${-step}z` })] : []),
      make("path", { class: "orbit", d: index % 2 ? `M0 ${-radius}V-76` : `M0 ${radius}V76` }),
      make("use", { href: `#s${symbol}`, transform: `scale(${radius / 30})` }),
      ...Array.from({ length: moons }, (_, moon) =>
        make("circle", { class: "moon", cx: spread(moon, moons, 9), cy: radius + 11, r: 2.6 }),
      ),
      ...sites.map((site, place) =>
        make("use", {
          href: `#s${site}`,
          transform: `translate(${spread(place, sites.length, 19)} ${-radius - 15}) scale(1.5)`,
        }),
      ),
      make("text", { y: index % 2 ? -84 : 98, ...(index > 0 ? {} : { x: -52, style: "text-anchor: start" }) }, [
        plain(name),
      ]),
    ]),
  );
  const names = bodies.map((body) => plain(body[2])).join(", ");
  const svg = make(
    "svg",
    {
      class: "bodies",
      viewBox: `0 0 ${width} 230`,
      style: `min-width: ${width * 0.42}px`,
      role: "img",
      "aria-label": names,
    },
    parts,
  );
  return make("div", { class: "wide" }, [svg]);
}

/**
 * @param {Block} block
 * @returns {Node[]}
 */
function blockElements({ heading, line, header, rows, links, bodies, legend }) {
  const elements = [];
  /**
   * @param {string} tag
   * @param {number[]} texts
   */
  const row = (tag, texts) =>
    make(
      "tr",
      {},
      texts.map((text) => make(tag, {}, [toned(text)])),
    );
  if (heading !== undefined) elements.push(make("h2", {}, [plain(heading)]));
  if (line) elements.push(make("p", {}, line.map(toned)));
  if (rows) {
    const lines = [...(header ? [row("th", header)] : []), ...rows.map((cells) => row("td", cells))];
    elements.push(make("div", { class: "wide" }, [make("table", header ? {} : { class: "facts" }, lines)]));
  }
  if (links) elements.push(linkList(links.map((link) => link.map(plain))));
  if (bodies) elements.push(drawing(bodies));
  if (legend) {
    const help =
      "Drag to move, pinch or scroll to zoom, and tap anything to read about it. On a keyboard, / searches, " +
      "the arrows move the map, + and − zoom, 0 shows all of it, Enter opens what is in the middle, and Esc closes it.";
    const template = /** @type {HTMLTemplateElement} */ (byId("legend"));
    elements.push(make("h2", {}, ["Key"]), template.content.cloneNode(true), make("p", { class: "faint" }, [help]));
  }
  return elements;
}

/** @param {Entry} entry */
function actionsFor(entry) {
  const copy = make("button", { class: "button" }, ["Copy link"]);
  // Each reader has their own copy of a file, so a link to one also says how to use it there.
  const isFile = !location.protocol.startsWith("http");
  copy.onclick = () =>
    navigator.clipboard.writeText(location.href).then(
      () => (copy.textContent = isFile ? "Copied. Others can search for it" : "Copied"),
      () => (copy.textContent = "Copy it from the address bar"),
    );
  const measure = make("a", { class: "button", href: addressOf(`way/${entry.id}`) }, ["Distance to…"]);
  return make("p", { class: "actions" }, [
    ...(entry.kind === "system" ? [measure] : []),
    ...(navigator.clipboard ? [copy] : []),
  ]);
}

// ---- The way between two systems.

/**
 * @param {number} from
 * @param {number} to
 */
function hexDistance(from, to) {
  const columns = Math.round(Math.abs(centreOf(from).x - centreOf(to).x) / COLUMN_STEP);
  const rows = Math.abs(centreOf(from).y - centreOf(to).y) / HEX_HEIGHT;
  return Math.round(columns + Math.max(0, rows - columns / 2));
}

/**
 * Dijkstra's search for the fewest hexes along routes, and then the fewest legs.
 * @param {number} from
 * @param {number} to
 * @returns {{hex: number, route: Route}[] | undefined}
 */
function findWay(from, to) {
  /** @type {{hex: number, cost: number, legs: {hex: number, route: Route}[]}[]} */
  const waiting = [{ hex: from, cost: 0, legs: [] }];
  const reached = new Set();
  for (let step = waiting.pop(); step; step = waiting.sort((a, b) => b.cost - a.cost).pop()) {
    if (step.hex === to) return step.legs;
    if (reached.has(step.hex)) continue;
    reached.add(step.hex);
    for (const route of sector.routes) {
      if (route[0] !== step.hex && route[1] !== step.hex) continue;
      const hex = route[0] + route[1] - step.hex;
      waiting.push({ hex, cost: step.cost + route[2] + 0.0001, legs: [...step.legs, { hex, route }] });
    }
  }
  return undefined;
}

// ---- What is open.

const overlay = make("g");
// It goes under the names, which it would otherwise strike through.
picture.insertBefore(overlay, picture.querySelector(".numbers"));
/**
 * The system that a distance is being measured from.
 * @type {Entry | undefined}
 */
let measuringFrom;
/** A tap on the map opens an entry without changing the scale. */
let wasTapped = false;

/** @param {number[]} hexes */
function highlight(hexes) {
  const outline = hexes.map(
    (hex) => `M${centreOf(hex).x + 57.7} ${centreOf(hex).y}l-28.85 50h-57.7l-28.85-50 28.85-50h57.7z`,
  );
  overlay.append(make("path", { class: hexes.length > 2 ? "selection area" : "selection", d: outline.join("") }));
}

/**
 * @param {string} title
 * @param {string} note
 * @param {Node[]} elements
 */
function fillPanel(title, note, elements) {
  byId("entry").replaceChildren(make("h1", {}, [title]), make("p", {}, [note]), ...elements);
  panel.hidden = false;
  byId("entry").scrollTop = 0;
  document.title = title === sector.entries[0].name ? title : `${title} · ${sector.entries[0].name}`;
}

/**
 * @param {Entry} from
 * @param {Entry} to
 */
function openWay(from, to) {
  const ends = [from.hexes[0], to.hexes[0]];
  const legs = findWay(ends[0], ends[1]);
  const [start, end] = ends.map(centreOf);
  overlay.append(make("path", { class: "beeline", d: `M${start.x} ${start.y}L${end.x} ${end.y}` }));
  const shift = `translate(${-sector.corner[0]} ${-sector.corner[1]})`;
  for (const { route } of legs || []) overlay.append(make("path", { class: "way", d: route[3], transform: shift }));
  highlight(ends);
  const total = (legs || []).reduce((sum, leg) => sum + leg.route[2], 0);
  const stops = (legs || []).map(({ hex, route }) => {
    const stop = sector.entries[sector.hexes[hex][2]];
    return [stop.name, stop.id, counted(route[2], "hex", "hexes")];
  });
  fillPanel(`${from.name} to ${to.name}`, `${counted(hexDistance(ends[0], ends[1]), "hex", "hexes")} apart`, [
    make("p", {}, [
      legs
        ? `Along the routes it is ${counted(total, "hex", "hexes")}, in ${counted(legs.length, "leg", "legs")}.`
        : "No chain of routes on this map joins them.",
    ]),
    linkList([[from.name, from.id, "start"], ...(legs ? stops : [[to.name, to.id, ""]])]),
  ]);
  show([...ends, ...(legs || []).map((leg) => leg.hex)].map(centreOf), 110, 1.2);
}

/** @param {Entry} entry */
function openEntry(entry) {
  fillPanel(entry.name, entry.note, [
    ...(entry.kind === "contents" ? [] : [actionsFor(entry)]),
    ...entry.blocks.flatMap(blockElements),
  ]);
  if (entry.hexes.length === 0) return;
  highlight(entry.hexes);
  const points = entry.hexes.map(centreOf);
  if (!wasTapped) return show(points, 90, Math.max(1.2, points.length === 1 ? camera.scale : 0));
  const area = freeArea();
  const [x, y] = [points[0].x * camera.scale + camera.x, points[0].y * camera.scale + camera.y];
  if (points.length === 1 && (x < area.left + 30 || y > area.bottom - 40)) show(points, 0, camera.scale);
}

/** @param {string} address */
function idIn(address) {
  try {
    return decodeURIComponent(address.slice(address.indexOf("#") + 1));
  } catch (error) {
    return address;
  }
}

function openAddress() {
  const id = idIn(location.hash) || (innerWidth >= 800 ? "contents" : "map");
  const [from, to] = id.startsWith("way/") ? id.split("/").slice(1).map(entryWithId) : [];
  const entry = entryWithId(id);
  const hadFocus = panel.contains(document.activeElement);
  overlay.replaceChildren();
  measuringFrom = from && from.kind === "system" && id.split("/").length === 2 ? from : undefined;
  panel.className = measuringFrom ? "short" : "";
  if (measuringFrom) {
    highlight(measuringFrom.hexes);
    fillPanel(`From ${measuringFrom.name} to…`, "Tap another system, or search for one.", []);
  } else if (from && to && from.kind === "system" && to.kind === "system") {
    openWay(from, to);
  } else if (entry) {
    openEntry(entry);
  } else if (id === "map") {
    panel.hidden = true;
    document.title = sector.entries[0].name;
  } else {
    fillPanel("Not on this map", `Nothing here is called “${id}”.`, []);
  }
  if (hadFocus) (panel.hidden ? map : byId("entry")).focus();
  wasTapped = false;
  moveCamera(0, 0);
}

/** @param {Entry} entry */
function choose(entry) {
  const isDestination = measuringFrom && entry.kind === "system" && entry !== measuringFrom;
  const address = addressOf(measuringFrom && isDestination ? `way/${measuringFrom.id}/${entry.id}` : entry.id);
  if (address === location.hash) openAddress();
  else location.hash = address;
}

/**
 * A finger is wider than a distant hex, so it takes a system that is near enough.
 * @param {Point} screen
 */
function tap(screen) {
  const [x, y] = [(screen.x - camera.x) / camera.scale, (screen.y - camera.y) / camera.scale];
  const hexes = sector.hexes
    .map((hex) => ({
      away: Math.hypot(hex[0] - x, hex[1] - y),
      entry: sector.entries[hex[2]],
      far: sector.entries[hex[3]],
    }))
    .sort((a, b) => a.away - b.away);
  const system = hexes.find((hex) => hex.entry.kind === "system" && hex.away * camera.scale < (measuringFrom ? 24 : 9));
  const isOnName = map.dataset.scale === "far" && !measuringFrom && hexes[0].far.kind === "polity";
  const entry = isOnName ? hexes[0].far : (system || hexes[0]).entry;
  if (measuringFrom && entry.kind !== "system") return;
  if (system || hexes[0].away < 58) {
    wasTapped = true;
    choose(entry);
  } else if (!panel.hidden) {
    location.hash = "map";
  }
}

// ---- Search.

const search = /** @type {HTMLInputElement} */ (byId("search"));
/** These letters are not a plain letter with an accent, so Unicode does not take them apart. */
const PLAIN_LETTERS = new Map(Object.entries({ ł: "l", ø: "o", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" }));
/**
 * Drops what people do not type: capitals, accents and punctuation.
 * @param {string} text
 */
const folded = (text) =>
  Array.from(text.toLowerCase().normalize("NFD"), (letter) => PLAIN_LETTERS.get(letter) || letter)
    .join("")
    .replace(/[\u0300-\u036f'’"“”.,?!]/g, "")
    .replace(/-/g, " ");
/** @type {Entry[]} */
let results = [];
let chosenResult = 0;

/**
 * A name, an id or a pasted link that matches whole comes first, and a word of a summary last.
 * @param {Entry} entry
 */
function rankOf(entry) {
  const [name, typed] = [folded(entry.name), folded(search.value.trim())];
  const isLinked = search.value.includes("#") && entry.id === idIn(search.value.trim());
  return [
    isLinked || name === typed || folded(entry.id) === typed,
    name.startsWith(typed),
    name.includes(` ${typed}`),
    typed.split(" ").every((word) => name.includes(word)),
    entry.kind === "system" && folded(entry.note).includes(typed),
    folded(entry.note).includes(typed),
  ].indexOf(true);
}

/** @param {Entry} entry */
function chooseResult(entry) {
  search.value = "";
  listResults();
  choose(entry);
  panel.hidden = false;
  byId("entry").focus();
}

function listResults() {
  const isOpen = search.value.trim() !== "";
  const found = isOpen
    ? sector.entries.map((entry) => ({ entry, rank: rankOf(entry) })).filter(({ rank }) => rank >= 0)
    : [];
  results = found
    .sort((a, b) => a.rank - b.rank)
    .slice(0, 12)
    .map(({ entry }) => entry);
  const items = results.map((entry, index) => {
    const item = make(
      "li",
      { id: `result-${index}`, role: "option", "aria-selected": String(index === chosenResult) },
      [entry.name, make("small", {}, [entry.kind === "system" ? entry.note : entry.kind])],
    );
    item.onclick = () => chooseResult(entry);
    return item;
  });
  byId("results").replaceChildren(
    ...(items.length ? items : [make("li", { class: "faint" }, ["Nothing has that name."])]),
  );
  byId("results").hidden = !isOpen;
  search.setAttribute("aria-expanded", String(isOpen));
  search.setAttribute("aria-activedescendant", `result-${chosenResult}`);
}

search.oninput = () => {
  chosenResult = 0;
  listResults();
};
search.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && search.value.includes("#way/")) location.hash = addressOf(idIn(search.value.trim()));
  else if (event.key === "Enter" && results.length) return chooseResult(results[chosenResult]);
  if (event.key === "Escape" || (event.key === "Enter" && search.value.includes("#way/"))) {
    search.value = "";
    map.focus();
  } else if ((event.key === "ArrowDown" || event.key === "ArrowUp") && results.length) {
    chosenResult = (chosenResult + (event.key === "ArrowDown" ? 1 : results.length - 1)) % results.length;
    event.preventDefault();
  }
  listResults();
});

// ---- Fingers, the mouse and keys.

/** @type {Map<number, Point>} */
const pointers = new Map();
/** How far the pointers have moved since the first went down. A tap moves hardly at all. */
let travel = 0;
const layers = /** @type {HTMLDetailsElement} */ (byId("layers"));

map.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  travel = pointers.size === 0 ? 0 : Infinity;
  pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  map.setPointerCapture(event.pointerId);
  layers.open = false;
  byId("results").hidden = true;
});
map.addEventListener("pointermove", (event) => {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  const now = { x: event.clientX, y: event.clientY };
  const other = [...pointers.values()].find((point) => point !== before);
  pointers.set(event.pointerId, now);
  travel += Math.hypot(now.x - before.x, now.y - before.y);
  if (other) {
    const gap = (/** @type {Point} */ point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    zoom(gap(now) / gap(before), { x: (before.x + other.x) / 2, y: (before.y + other.y) / 2 });
  }
  moveCamera((now.x - before.x) / pointers.size, (now.y - before.y) / pointers.size);
});
map.addEventListener("pointerup", (event) => pointers.delete(event.pointerId));
map.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
// Opening the panel on a click, and not when the finger lifts, keeps that click from landing on one of its links.
map.addEventListener("click", (event) => travel < 10 && tap({ x: event.clientX, y: event.clientY }));
map.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    // A trackpad's pinch arrives as small steps of the wheel with Ctrl held.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    zoom(Math.exp(-Math.max(-250, Math.min(250, pixels)) / 400), { x: event.clientX, y: event.clientY });
  },
  { passive: false },
);

document.onkeydown = (event) => {
  if (event.target === search || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = event.shiftKey ? 240 : 40;
  /** @type {Record<string, () => void>} */
  const anywhere = {
    "/": () => search.focus(),
    "+": () => zoom(1.5),
    "=": () => zoom(1.5),
    "-": () => zoom(1 / 1.5),
    0: showAll,
    Escape: () => {
      if (!layers.open && !panel.hidden) location.hash = "map";
      layers.open = false;
      map.focus();
    },
  };
  /** @type {Record<string, () => void>} */
  const onTheMap = {
    ArrowLeft: () => moveCamera(step, 0),
    ArrowRight: () => moveCamera(-step, 0),
    ArrowUp: () => moveCamera(0, step),
    ArrowDown: () => moveCamera(0, -step),
    Enter: () => tap(middle()),
  };
  const action =
    anywhere[event.key] || ((event.target === map || event.target === document.body) && onTheMap[event.key]);
  if (!action) return;
  event.preventDefault();
  action();
};

for (const box of layers.querySelectorAll("input")) {
  box.checked = true;
  box.onchange = () => map.classList.toggle(`no-${box.name}`, !box.checked);
  if (box.name === "journey" && !picture.querySelector(".marks"))
    /** @type {HTMLElement} */ (box.parentElement).remove();
}
byId("zoom-in").onclick = () => zoom(1.6);
byId("zoom-out").onclick = () => zoom(1 / 1.6);
byId("zoom-all").onclick = showAll;
byId("expand").onclick = () => panel.classList.toggle("expanded");
let windowWidth = innerWidth;
// Turning a phone moves the panel, which may then cover what is open. Its keyboard changes only the height.
onresize = () => {
  if (windowWidth !== innerWidth && overlay.hasChildNodes()) openAddress();
  windowWidth = innerWidth;
  moveCamera(0, 0);
};
onhashchange = openAddress;

// The picture is laid out once, at the end, and with only the detail that its first scale needs.
showAll();
openAddress();
// An address that names a place has moved the camera there. Otherwise it starts at the ship, or shows everything.
if (!overlay.hasChildNodes()) {
  const ship = labels.find((label) => label.kind === "ship");
  if (ship) show([centreOf(ship.hex)], 0, 0.9);
  else showAll();
}
document.body.className = "ready";
