// Ubongo Trigo and Ubongo Extreme: fill any one card with its pieces.

import { button } from "../../lib/controls.js";
import { fill, h, onKeys, svg } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { Bench } from "./tiling/bench.js";
import { Layout } from "./tiling/geometry.js";
import { hearPointer } from "./tiling/pointer.js";
import { Scene, thumbnail } from "./tiling/scene.js";

/** @import { TilingView as View } from "../../api.js" */
/** @import { Turn } from "./tiling/bench.js" */
/** @import { Point } from "./tiling/geometry.js" */
/** @import { Context, Stage } from "./types.js" */

/** @type {Record<string, Point | undefined>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
/** @type {Record<string, Turn | undefined>} */
const TURNS = { z: "left", x: "right", r: "right", " ": "right", v: "flip" };
const ICONS = {
  left: "M5 9a8 8 0 1 1-1 4M4 3v6h6",
  right: "M19 9a8 8 0 1 0 1 4M20 3v6h-6",
  flip: "M12 2v20M8 6v12H2zM16 6v12h6z",
  back: "M12 3v12M7 10l5 5 5-5M4 16v4h16v-4",
};

/**
 * @param {Context} context
 * @param {View} view
 * @returns {Stage<View, unknown>}
 */
export function open({ table, signal, draft, keepDraft }, view) {
  const scene = new Scene();
  const [tabs, status] = [h("div", { class: "tabs" }), h("p", { class: "unseen", role: "status" })];
  const place = h("div", { class: "place" }, scene.element);
  let unanswered = 0;
  const benches = view.cards.map(
    (card, at) =>
      new Bench(card, (verb, letter, cells) =>
        send(`${verb} ${at + 1}${letter} ${cells.join(" ")}`),
      ),
  );
  let bench = benches[Number(draft)] ?? benches[0];

  /** @param {string} action */
  async function send(action) {
    unanswered += 1;
    await table.act(action);
    unanswered -= 1;
    follow();
  }

  function follow() {
    if (unanswered > 0 || !place.isConnected) return;
    benches.forEach((one, at) => one.follow(view.cards[at].placed));
    drawTabs();
    scene.draw(bench);
  }

  function drawTabs() {
    const tab = (/** @type {Bench} */ one, /** @type {number} */ at) =>
      button([h("b", {}, at + 1), thumbnail(one)], () => show(one), {
        "aria-label": t(`Card ${at + 1}`, `カード${at + 1}`),
        "aria-pressed": one === bench,
        "data-key": `card-${at}`,
      });
    fill(tabs, benches.length > 1 && benches.map(tab));
  }

  /** @param {Bench} chosen */
  function show(chosen) {
    if (chosen !== bench) keepDraft(`${benches.indexOf(chosen)}`);
    bench = chosen;
    bench.at = null;
    bench.layout = new Layout(bench.card, place.clientWidth, place.clientHeight);
    scene.lay(bench);
    drawTabs();
  }

  /**
   * @param {Turn} way
   * @param {() => unknown} settle What becomes of a piece that is over the card.
   */
  function turn(way, settle = () => bench.drop()) {
    bench.turn(way);
    if (bench.at && !isDragging()) settle();
    scene.draw(bench);
    scene.swing(bench.held, way);
  }

  /** @param {string} key */
  function press(key) {
    const [card, arrow, way] = [benches[Number(key) - 1], ARROWS[key], TURNS[key]];
    const piece = bench.card.pieces.findIndex(({ letter }) => letter === key);
    if (way) turn(way, () => bench.step([0, 0]));
    else if (isDragging()) return false;
    else if (card) show(card);
    else if (piece >= 0) bench.hold(piece);
    else if (arrow) bench.step(arrow);
    else if (key === "enter" && bench.drop()) bench.holdNext();
    else if (key === "backspace") bench.putBack();
    else return false;
    scene.draw(bench);
    const [name, cells] = [
      bench.card.pieces[bench.held].letter.toUpperCase(),
      bench.landing()?.cells,
    ];
    const where = cells ? t(`fits on ${cells.join(", ")}`, `${cells.join("、")}に置けます`) : "";
    fill(status, t(`Piece ${name} ${where}`, `ピース${name} ${where}`));
    return true;
  }

  /** @type {(icon: keyof ICONS, label: string, click: () => unknown) => HTMLElement} */
  const tool = (icon, label, click) => {
    const picture = svg(
      "svg",
      { viewBox: "0 0 24 24", "aria-hidden": true },
      svg("path", { d: ICONS[icon] }),
    );
    return button([picture, h("span", {}, label)], click);
  };
  const tools = [
    tool("left", t("Turn left", "左に回す"), () => turn("left")),
    tool("right", t("Turn right", "右に回す"), () => turn("right")),
    tool("flip", t("Flip", "裏返す"), () => turn("flip")),
    tool("back", t("Take off", "はずす"), () => press("backspace")),
  ];
  const isDragging = hearPointer(scene.element, {
    bench: () => bench,
    turn,
    draw: () => scene.draw(bench),
  });
  const sizes = new ResizeObserver(() => (place.isConnected ? show(bench) : sizes.disconnect()));
  sizes.observe(place);
  onKeys(signal, (key) => press(key.toLowerCase()));
  scene.element.setAttribute("aria-label", t("The card and its pieces", "カードとピース"));
  benches.forEach((one, at) => one.follow(view.cards[at].placed));
  scene.lay(bench);

  return {
    isPlanned: true,
    content: [tabs, place, h("div", { class: "tools" }, tools), status],
    how: t(
      "Fill any one card exactly. Drag the pieces in; tap the chosen piece to turn it. Pieces may be flipped, too.",
      "どれか1枚のカードをぴったり埋めます。ピースはドラッグで移動、選んでタップで回転。裏返しもできます。",
    ),
    keys: t(
      "a digit chooses a card, and a letter a piece. Z and X turn, V flips, the arrows move, Enter puts down and Backspace takes off. With a mouse, the wheel turns and the right button flips.",
      "数字でカード、英字でピースを選択。Z・X で回転、V で裏返す、矢印で移動、Enter で置く、Backspace ではずす。マウスはホイールで回転、右クリックで裏返し。",
    ),
    progress: ({ cards }) => [
      Math.max(...cards.map(({ placed }) => placed.length)),
      cards[0].pieces.length,
    ],
    draw(next) {
      view = next;
      follow();
    },
  };
}

/** @returns {string} Only another window on the same run can make a listed place a wrong one. */
export function refusal() {
  return t("That piece cannot go there now.", "そのピースは今そこに置けません。");
}
