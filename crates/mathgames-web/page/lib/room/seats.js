// The seats that this browser holds. Several in one room are people who share the device.

import { envelopeFault, enveloped, fromJson } from "../envelope.js";
import { keep, recall } from "../memory.js";

/** @typedef {{ seat: number, token: string }} Seat */
/** @typedef {Seat & { room: string }} Ticket */

const FORMAT = "mathgames-seats";

/** @param {Ticket[]} tickets One or more, all of one room. */
export function keepTickets(tickets) {
  const [{ room, token }] = tickets;
  keep(`seat.${room}`, token);
  keep(`asked.${room}`, null);
  const seats = tickets.map(({ seat, token }) => ({ seat, token }));
  if (seats.length > 1) keep(`seats.${room}`, JSON.stringify(enveloped(FORMAT, { seats })));
}

/**
 * @param {string} room
 * @returns {string | null} That of the first seat, or null for an onlooker.
 */
export function tokenOf(room) {
  return recall(`seat.${room}`);
}

/**
 * @param {string} room
 * @returns {Seat[]} None unless the device is shared.
 */
export function sharedSeats(room) {
  const found = fromJson(recall(`seats.${room}`));
  return envelopeFault(FORMAT, found) || !Array.isArray(found.seats) ? [] : found.seats;
}

/**
 * Forgets a seat that is this browser's no longer.
 * @param {string} room
 * @param {string | null} token
 */
export function dropSeat(room, token) {
  const left = sharedSeats(room).filter((seat) => seat.token !== token);
  for (const key of ["seat", "seats"]) keep(`${key}.${room}`, null);
  if (left.length) keepTickets(left.map((seat) => ({ ...seat, room })));
}

/**
 * @param {string} room
 * @returns {string[]} Those of every seat on this device.
 */
export function tokensOf(room) {
  const shared = sharedSeats(room).map(({ token }) => token);
  return shared.length ? shared : [tokenOf(room) ?? []].flat();
}

/** @returns {string} A name for a request, which nobody else can guess. */
export function secret() {
  return crypto.getRandomValues(new Uint32Array(5)).join("-");
}
