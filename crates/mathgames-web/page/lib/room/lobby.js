// A room before its game: who has come, and how to invite the rest.

import { entryOf } from "../../catalog.js";
import { get, showing } from "../api.js";
import { Notice, button, copyLink, field, form, panel, submit } from "../controls.js";
import { fill, h } from "../dom.js";
import { listed, t } from "../language.js";
import { linkTo } from "../page.js";
import { isSite } from "../site.js";
import { nameInput } from "./company.js";
import { needsServer } from "./setup.js";

/** @import { Page } from "../page.js" */
/** @import { Attendance } from "./attendance.js" */
/** @typedef {import("./connection.js").Snapshot<unknown, unknown, unknown>} Snapshot */

/**
 * @param {Page} page
 * @param {Attendance} attendance
 * @returns {{ element: HTMLElement, show: (snapshot: Snapshot) => void }}
 */
export function lobby(page, attendance) {
  const [name, notice] = [nameInput(), new Notice()];
  name.required = true;
  const [list, doing] = [h("ol", { class: "players" }), h("div", { class: "stack" })];
  const joining = form(
    "row fields",
    () => notice.attempt(() => attendance.join(name.value)),
    field(t("Your name", "名前"), name),
    submit(t("Take a seat", "席に着く")),
  );
  const game = entryOf(page.id)?.title;
  const title = t(`${game}: at the table`, `${game}の参加者`);
  const seats = panel(title, list, joining, doing, notice.element);
  const element = h("div", { class: "split" }, seats, isSite ? needsServer() : invitation(page));
  /** @type {(label: string, key: string, job: () => unknown, kind?: "primary" | "quiet") => HTMLElement} */
  const offer = (label, key, job, kind) =>
    button(label, () => notice.attempt(job), { kind, "data-key": key });

  /** @param {Snapshot["players"]} players */
  function draw(players) {
    const { own, away, host } = attendance;
    const isHost = host !== null && own.includes(host);
    const places = players.map((player, seat) => {
      const notes = [
        own.includes(seat) ? t("you", "あなた") : t(`seat ${seat + 1}`, `${seat + 1}番席`),
        seat === host && t("host", "ホスト"),
      ];
      const mayFree =
        player && !own.includes(seat) && own.length && (isHost || away.includes(seat));
      return h(
        "li",
        { class: player ? "player" : "player vacant" },
        h("b", {}, player?.name ?? t("Empty", "空席")),
        away.includes(seat) && h("i", { class: "absence" }, t("away", "離席中")),
        h("span", { class: "muted small" }, notes.filter(Boolean).join(" · ")),
        Boolean(mayFree) &&
          offer(
            t("Free the seat", "席を空ける"),
            `free-${seat}`,
            () => attendance.vacate(seat),
            "quiet",
          ),
      );
    });
    fill(list, places);
    joining.hidden = own.length > 0 || !players.includes(null);
    const missed = listed(away.map((seat) => players[seat]?.name ?? ""));
    const hostName = players[host ?? 0]?.name;
    const start = () => attendance.start();
    fill(
      doing,
      joining.hidden &&
        h(
          "p",
          { role: "status" },
          isHost
            ? advice(missed, players)
            : t(
                `Waiting for ${hostName} to start the game.`,
                `${hostName} が始めるのを待っています。`,
              ),
        ),
      own.length > 0 &&
        h(
          "div",
          { class: "row" },
          isHost &&
            (missed
              ? offer(t("Start without waiting", "待たずに始める"), "early", start)
              : offer(t("Start the game", "ゲームを始める"), "start", start, "primary")),
          offer(t("Leave", "退出する"), "leave", () => attendance.leave(true), "quiet"),
        ),
    );
  }

  return {
    element,
    show({ players }) {
      attendance.changed = () => draw(players);
      draw(players);
    },
  };
}

/**
 * @param {string} missed Who is away.
 * @param {Snapshot["players"]} players
 * @returns {string} What the host should know.
 */
function advice(missed, players) {
  if (missed)
    return t(
      `Waiting for ${missed}. A seat is kept even if you start.`,
      `${missed} を待っています。先に始めても席は残ります。`,
    );
  return players.includes(null)
    ? t(
        "Bots take the seats that are empty when you start.",
        "開始したときの空席にはボットが入ります。",
      )
    : t("Everybody is here.", "全員そろいました。");
}

/**
 * A link, by default the room's, at an address that other devices can reach if there is one.
 * @param {Page} page
 * @param {string} title
 * @param {string} hash
 * @returns {HTMLElement}
 */
export function invitation(
  page,
  title = t("Invite friends", "友だちを招く"),
  hash = location.hash,
) {
  const notice = new Notice();
  const box = panel(title, notice.element);
  void notice.attempt(async () => {
    const reachable = await publicLink(page, hash);
    const link = reachable ?? linkTo(hash);
    const code = `qr?text=${encodeURIComponent(link)}`;
    const advice = t(
      "Only this computer can open the link. For phones, start the server with --lan.",
      "このリンクはこのコンピューターでしか開けません。スマートフォンを招くには --lan を付けて起動してください。",
    );
    box.append(
      reachable
        ? showing(
            h("img", { class: "qr", alt: t("QR code of the link", "リンクのQRコード") }),
            code,
          )
        : h("p", { class: "muted small" }, advice),
      h("code", { class: "link" }, link),
      copyLink(() => link),
    );
    // A link may be too long for a QR code.
    const picture = box.querySelector("img");
    picture?.addEventListener("error", () => picture.remove());
  });
  return box;
}

/**
 * @param {Page} page
 * @param {string} hash
 * @returns {Promise<string | undefined>} Its link for other devices, if the server lets them in.
 */
async function publicLink(page, hash) {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  if (isSite || !isLocal) return linkTo(hash);
  /** @type {{ lan_urls: string[] }} */
  const { lan_urls } = await get("health", {}, page);
  return lan_urls.map((url) => url + hash).at(0);
}
