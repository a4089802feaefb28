import { table } from './dom.js';
import { money, named } from './words.js';

export const orderTable = (orders) =>
  table('Orders', ['Lot', 'Winner', 'Price', 'State'],
    orders.map((order) => [order.lot, order.winner, money(order.price), named(order.state)]));
