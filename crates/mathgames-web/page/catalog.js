// Every page: its address, its words on the front page, and its icon.

import { svg } from "./lib/dom.js";
import { t } from "./lib/language.js";

/**
 * An icon on a grid of 48: stroked `lines`, `solid` shapes, `dots` as x, y and radius, and `text` as
 * x, y, size and words.
 * @typedef {{
 *   lines?: string,
 *   solid?: string,
 *   dots?: [number, number, number][],
 *   text?: [number, number, number, string],
 * }} Icon
 */

/**
 * The page at `#/ID`, which `pages/ID.js` draws and `pages/ID.css` styles.
 * @typedef {{ id: string, title: string, blurb: string, icon: Icon }} Entry
 */

/** @typedef {{ id: string, title: string, entries: Entry[] }} Section */

const CARDS =
  "M18 7h18a3 3 0 0 1 3 3v27a3 3 0 0 1-3 3H18a3 3 0 0 1-3-3V10a3 3 0 0 1 3-3ZM11 13l-4 1 4 23";
const DIE = "M14 8h20a6 6 0 0 1 6 6v20a6 6 0 0 1-6 6H14a6 6 0 0 1-6-6V14a6 6 0 0 1 6-6Z";
const RING = "M24 6a18 18 0 1 0 .01 0Z";

/**
 * @param {string} id
 * @param {string} title
 * @param {string} blurb
 * @param {Icon} icon
 * @returns {Entry}
 */
const entry = (id, title, blurb, icon) => ({ id, title, blurb, icon });

/** @returns {Section[]} */
export function sections() {
  return [
    {
      id: "play",
      title: t("Play together", "みんなで遊ぶ"),
      entries: [
        entry(
          "prime-daifugo",
          t("Prime Daifugo", "素数大富豪"),
          t(
            "Line up your cards into ever larger primes.",
            "カードを並べて、より大きな素数を出そう。",
          ),
          { lines: CARDS, text: [27, 29, 15, "13"] },
        ),
        entry(
          "daifugo",
          t("Rule-adding Daifugo", "ルール追加大富豪"),
          t(
            "Every winner adds a rule. It soon gets out of hand.",
            "勝った人がルールを足していく大富豪。",
          ),
          { lines: `${CARDS}M27 18v12M21 24h12` },
        ),
        entry(
          "race",
          t("Dobble race", "ドブル早取り"),
          t(
            "Any two cards share one picture. Spot it first.",
            "どの2枚にも同じ絵がひとつ。先に見つけよう。",
          ),
          {
            lines: "M17 5a13 13 0 1 0 .01 0ZM34 20a12 12 0 1 1-14 15",
            dots: [
              [14, 15, 3.5],
              [33, 32, 3.5],
              [21, 23, 1.8],
            ],
          },
        ),
        entry(
          "quadruplet",
          t("Quadruplet", "4つ組神経衰弱"),
          t(
            "Remember where the four cards with one number lie.",
            "同じ数が書かれた4枚を覚えてめくる神経衰弱。",
          ),
          { lines: "M9 7h12v15H9ZM27 26h12v15H27ZM9 26h12v15H9Z", solid: "M26 6h14v17H26Z" },
        ),
        entry(
          "chinchiro",
          t("Prime Chinchiro", "素数チンチロ"),
          t("Throw the dice, and find a prime in them.", "サイコロを振って素数を作ろう。"),
          {
            lines: DIE,
            dots: [
              [16, 16, 3],
              [24, 24, 3],
              [32, 32, 3],
            ],
          },
        ),
        entry(
          "subtraction",
          t("Subtraction game", "石取りゲーム"),
          t(
            "Take stones in turn. Then see which heaps lose.",
            "交互に石を取ろう。負けの山のひみつも分かる。",
          ),
          {
            lines: "M33 11h10",
            dots: [
              [24, 14, 5],
              [18, 25, 5],
              [30, 25, 5],
              [12, 36, 5],
              [24, 36, 5],
              [36, 36, 5],
            ],
          },
        ),
      ],
    },
    {
      id: "puzzles",
      title: t("Puzzles", "パズル"),
      entries: [
        entry(
          "sasuge",
          "SASUGE",
          t(
            "Eight speed puzzles against one 12-minute clock.",
            "8つの早解きパズルを12分で駆け抜けろ。",
          ),
          {
            lines: "M24 12a15 15 0 1 0 .01 0ZM19 6h10M24 6v6M24 27l6-8M36 13l3 3",
            dots: [[24, 27, 2.5]],
          },
        ),
        entry(
          "lights-out",
          t("Lights Out", "ライツアウト"),
          t(
            "Each press flips its neighbours. Turn them all off.",
            "押すと隣も反転。すべての明かりを消そう。",
          ),
          {
            lines: "M8 8h8v8H8ZM32 8h8v8h-8ZM8 32h8v8H8ZM32 32h8v8h-8Z",
            solid: "M19 7h10v10H19ZM7 19h10v10H7ZM19 19h10v10H19ZM31 19h10v10H31ZM19 31h10v10H19Z",
          },
        ),
        entry(
          "ricochet",
          t("Ricochet Robots", "ハイパーロボット"),
          t(
            "Robots slide until they hit something. Find the short way.",
            "ぶつかるまで止まらないロボットを最短でゴールへ。",
          ),
          { lines: "M11 36V14h23v15M30 26l4 4 4-4M5 8h12M40 8v11M28 38h12", dots: [[11, 36, 4.5]] },
        ),
        entry(
          "queens",
          t("N-Queens", "Nクイーン"),
          t(
            "Some queens stand already. Place the rest in peace.",
            "置かれたクイーンの続きを、取り合わないように。",
          ),
          {
            lines: "M13 34 8 16l10 8 6-13 6 13 10-8-5 18ZM13 40h22",
            dots: [
              [8, 14, 2.5],
              [24, 9, 2.5],
              [40, 14, 2.5],
            ],
          },
        ),
        entry(
          "regions",
          t("Queens in regions", "クイーンの部屋"),
          t(
            "One in each row, column and colour. Hints that teach.",
            "各行・各列・各部屋に1つずつ。理由の分かるヒント付き。",
          ),
          {
            lines: "M8 8h32v32H8ZM8 24h11V8M19 24v8h10v8M29 32V19h11",
            dots: [
              [13.5, 16, 2.5],
              [34.5, 26, 2.5],
            ],
          },
        ),
        entry(
          "switches",
          t("Linked switches", "連動スイッチ"),
          t(
            "Stuck on levers or torches in a game? Tap them in.",
            "ゲームのレバーや燭台の仕掛けを、最短で解く。",
          ),
          {
            lines: "M8 40h14M15 40l7-13M28 40h13M34 40l-7-13M14 9a5 5 0 1 0 .01 0Z",
            dots: [[34, 14, 6]],
          },
        ),
      ],
    },
    {
      id: "make",
      title: t("Make and print", "作って印刷する"),
      entries: [
        entry(
          "deck",
          t("Deck maker", "デッキ作り"),
          t(
            "Your photos or words, as a Dobble deck to print.",
            "写真や言葉から、印刷できるドブルを作ろう。",
          ),
          {
            lines: RING,
            solid: "M13 22l5-9 5 9ZM21 28h9v9h-9Z",
            dots: [
              [31, 19, 4],
              [14, 29, 2.2],
            ],
          },
        ),
        entry(
          "worksheets",
          t("Worksheets", "パズルのプリント"),
          t(
            "Puzzles to solve with a pencil, with their answers.",
            "鉛筆で解くパズルを、答え付きで印刷しよう。",
          ),
          {
            lines: "M11 6h26v36H11ZM17 13h14M17 21h14v14H17ZM24 21v14M17 28h14",
            dots: [[20.5, 24.5, 1.8]],
          },
        ),
        entry(
          "schedule",
          t("Schedules", "席替え表"),
          t("Rounds of tables with new faces each time.", "毎回ちがう人と同席できる組み合わせ表。"),
          {
            lines: "M24 15a9 9 0 1 0 .01 0Z",
            dots: [
              [11, 11, 4],
              [37, 11, 4],
              [11, 37, 4],
              [37, 37, 4],
            ],
          },
        ),
      ],
    },
    {
      id: "judge",
      title: t("Judge and practise", "判定と練習"),
      entries: [
        entry(
          "judge",
          t("Prime Daifugo judge", "素数大富豪の判定"),
          t(
            "Tap in the cards on the table: prime, or foul?",
            "場に出たカードを入力。素数か、反則か。",
          ),
          { lines: `${CARDS}M21 24l4 5 8-11` },
        ),
        entry(
          "chinchiro-judge",
          t("Chinchiro judge", "素数チンチロの判定"),
          t(
            "Check a call, and see what the dice could have made.",
            "宣言を判定し、作れた素数も確かめる。",
          ),
          { lines: `${DIE}M16 24l6 6 11-12` },
        ),
        entry(
          "hand",
          t("Hand analysis", "手札の分析"),
          t(
            "The strongest primes in a hand, and ways to go out.",
            "手札で作れる最強の素数と、上がり方。",
          ),
          { lines: "M21 7a14 14 0 1 0 .01 0ZM31 31l10 10", text: [21, 27, 16, "K"] },
        ),
        entry(
          "quiz",
          t("Prime quiz", "素数クイズ"),
          t("Learn the primes that win games.", "勝てる素数を覚えよう。"),
          { lines: RING, text: [24, 33, 25, "?"] },
        ),
        entry(
          "win-in",
          t("Win in N", "詰め素数大富豪"),
          t(
            "Endgames in which nothing can stop you. Find the way.",
            "返されない手だけで、手札を出し切ろう。",
          ),
          { lines: CARDS, text: [27, 30, 17, "#"] },
        ),
        entry(
          "review",
          t("Record review", "数譜の検討"),
          t(
            "Step through a game, and find the move that lost it.",
            "対局を一手ずつたどり、敗着を探す。",
          ),
          { lines: "M11 6h26v36H11ZM17 14h14M17 21h8", solid: "M20 26l11 6-11 6Z" },
        ),
      ],
    },
    {
      id: "explore",
      title: t("Explore", "探究する"),
      entries: [
        entry(
          "clouds",
          t("Cloud-walking", "雲歩き算"),
          t(
            "Watch a take-away game fall into its period.",
            "石取りゲームに周期が現れるのを見よう。",
          ),
          { lines: "M14 36a8 8 0 0 1-1-16 11 11 0 0 1 21-2 9 9 0 0 1 1 18Z" },
        ),
        entry(
          "octal",
          t("Octal games", "8進ゲーム"),
          t(
            "Kayles and its kin: take stones, and split the heap.",
            "石を取り、山を分けるゲームの周期と必勝法。",
          ),
          {
            lines: "M24 10v28",
            dots: [
              [8, 24, 4],
              [17, 24, 4],
              [31, 24, 4],
              [40, 24, 4],
            ],
          },
        ),
        entry(
          "field",
          t("Finite fields", "有限体"),
          t(
            "Small worlds of arithmetic, and the planes they make.",
            "小さな計算の世界と、そこから生まれる平面。",
          ),
          {
            lines: "M24 8 41 38H7ZM24 8v30M7 38l25.5-15M41 38 15.5 23M24 18a10 10 0 1 0 .01 0Z",
            dots: [
              [24, 8, 3],
              [7, 38, 3],
              [41, 38, 3],
            ],
          },
        ),
        entry(
          "chains",
          t("Prime chains", "素数の鎖"),
          t("Primes that stay prime as they grow.", "伸ばしても素数のままでいる数。"),
          {
            lines:
              "M20 28l8-8M22 14l4-4a8.5 8.5 0 0 1 12 12l-4 4M26 34l-4 4a8.5 8.5 0 0 1-12-12l4-4",
          },
        ),
        entry(
          "sine",
          t("The sine mnemonic", "サインの覚え方"),
          t("From √k/2 to an approximation of the sine.", "√k/2 から始めるサインの近似。"),
          { lines: "M5 24h38M6 24c6-22 12-22 18 0s12 22 18 0", dots: [[15, 7.5, 3]] },
        ),
      ],
    },
  ];
}

/**
 * @param {Icon} icon
 * @returns {SVGSVGElement}
 */
export function drawIcon({ lines, solid, dots = [], text }) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 48 48", "aria-hidden": true },
    lines && svg("path", { d: lines }),
    solid && svg("path", { class: "solid", d: solid }),
    dots.map(([cx, cy, r]) => svg("circle", { class: "solid", cx, cy, r })),
    text && svg("text", { x: text[0], y: text[1], "font-size": text[2] }, text[3]),
  );
}

/**
 * @param {string} id
 * @returns {Entry | undefined}
 */
export function entryOf(id) {
  return sections()
    .flatMap(({ entries }) => entries)
    .find((entry) => entry.id === id);
}
