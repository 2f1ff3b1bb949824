// What the people at a table can do about one who is away, and about going away themselves.

import { Notice, button } from "../controls.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";

/** @import { Attendance } from "./attendance.js" */
/** @typedef {{ snapshot: { stand_ins: number[] }, isShared: boolean, name: (seat: number) => string }} Table */

/**
 * @param {Table} table
 * @param {Attendance} attendance
 * @returns {{ offers: HTMLElement, exit: HTMLElement, draw: () => void }}
 */
export function absences(table, attendance) {
  const [rows, notice] = [h("div", { class: "absences", role: "status" }), new Notice()];
  const leave = () => notice.attempt(() => attendance.leave(false));
  const exit = button(t("Leave, and let a bot play on", "退席してボットに任せる"), leave);
  /** @type {(words: string, label: string, job: () => unknown) => HTMLElement} */
  const row = (words, label, job) =>
    h(
      "div",
      { class: "row" },
      h("span", {}, words),
      button(label, () => notice.attempt(job)),
    );
  let drawn = "";

  function draw() {
    const { own, away, hasCompany } = attendance;
    const hasBot = (/** @type {number} */ seat) => table.snapshot.stand_ins.includes(seat);
    const lent = hasCompany ? own.filter(hasBot) : [];
    const missed = own.length ? away.filter((seat) => !hasBot(seat)) : [];
    exit.hidden = !hasCompany || own.every(hasBot);
    // A button that is replaced loses a press under way.
    if (drawn === (drawn = `${lent} ${missed}`)) return;
    const reclaim = lent.map((seat) => {
      const name = table.isShared ? table.name(seat) : t("you", "あなた");
      const words = t(`A bot is playing for ${name}.`, `${name} の代わりにボットが打っています。`);
      return row(words, t("Take the seat back", "席に戻る"), () => attendance.takeBack(seat));
    });
    const replace = missed.map((seat) => {
      const name = table.name(seat);
      const label = t(`Let a bot play for ${name}`, `${name} の席をボットに任せる`);
      return row(t(`${name} is away.`, `${name} は離席中です。`), label, () =>
        attendance.vacate(seat),
      );
    });
    fill(rows, reclaim, replace, notice.element);
  }

  return { offers: rows, exit, draw };
}
