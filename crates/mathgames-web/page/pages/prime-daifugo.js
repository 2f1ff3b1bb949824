// Prime Daifugo, against bots or between devices.

import { t } from "../lib/language.js";
import { gamePage } from "../lib/room.js";
import { board } from "./prime-daifugo/board.js";
import { options } from "./prime-daifugo/options.js";
import { levels } from "./prime/words.js";

export const help = () =>
  t(
    [
      "Lay cards side by side to spell a prime: Q K is 1213. To beat the field, play as many cards with a greater value, or pass. You may draw one card first. Empty your hand to win.",
      "A number that is not prime is a foul, and you draw a card for each that you used. A joker (★) is any number from 0 to 13.",
      "A composite may be played with its prime factors, which spends those cards too: 4 6 = 2 × 2 3.",
      "57, though it is 3 × 19, is a “cut” (the Grothendieck cut), and so is a lone joker: the field is cleared, and you play again. 1729 starts a revolution, in which smaller numbers win.",
      "Keys: 1–9, T, J, Q, K and X for cards; = * ^ and Backspace; Enter plays, D draws and P passes.",
    ],
    [
      "カードを並べて素数を作ります（Q K は 1213）。場と同じ枚数でより大きい数を出すか、パスします。その前に1枚引くこともできます。手札をなくせば勝ちです。",
      "素数でなければ反則となり、出した枚数だけ山札から引きます。ジョーカー（★）は0〜13の好きな数になります。",
      "合成数は、素因数のカードも一緒に出せば認められます（4 6 = 2 × 2 3）。",
      "57（グロタンカット。3 × 19 ですが特別に出せます）とジョーカー1枚出しは「場流し」で、続けて自分から出せます。1729 は革命で、小さい数ほど強くなります。",
      "キー操作：1〜9・T・J・Q・K・X でカード、= * ^ と Backspace、Enter で出す、D で引く、P でパス。",
    ],
  );

/** @type {import("../lib/page.js").PageModule["render"]} */
export const render = (page) =>
  gamePage(page, {
    game: "prime-daifugo",
    sharing: "covered",
    options: () => options(page),
    bots: levels(),
    board,
  });
