import { table } from './dom.js';
import { money, named } from './words.js';

export const orderTable = (orders) =>
  table('Orders', ['Lot', 'Winner', 'Units', 'Total', 'State'],
    orders.map((order) => [order.lot, order.winner, order.units, money(order.total), named(order.state)]));
