// Each file in formats/ says how one kind of lot reads. It starts from `single`, and changes what differs.
import { clock } from './formats/clock.js';
import { single } from './formats/single.js';
import { tender } from './formats/tender.js';
import { units } from './formats/units.js';

export const formatOf = (auction) =>
  ({ CLOCK: clock, RANK_ONLY: tender })[auction.format] ?? (auction.quantity > 1 ? units : single);
