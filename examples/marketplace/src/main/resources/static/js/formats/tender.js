// A rank-only tender. A supplier's rank stands where the price would, and the only bid that they see is their own.
import * as say from '../words.js';
import { single } from './single.js';

export const tender = {
  ...single,

  kind: () => 'Tender',

  figure: (auction, mine) =>
    mine?.rank ? { label: 'Your rank', value: say.ordinal(mine.rank) } : { label: 'Prices', value: 'Private' },

  position: (mine) => mine.position === 'WON' ? 'The contract is yours' : single.position(mine),

  sold: () => 'The contract is awarded',

  hiddenAmount: 'Private',

  // The public next valid bid, and so the quick bids, are for a newcomer. A supplier bids against their own last price.
  form: (auction, mine) => ({
    prompt: say.nextBid({ ...auction, nextValidBid: mine.nextValidBid }),
    rules: 'You see your rank, and no rival sees your price. Each bid must be a step below your last.',
  }),
};
