import * as money from '../money.js';

export function refundNote(order, cents) {
  return `Order ${order}: ${money.formatCents(-cents)}`;
}
