// A clock. The page never works out a price: it shows the view's, and reads the view again at its next move.
import { countdown } from '../countdown.js';
import * as say from '../words.js';
import { units } from './units.js';

const left = (auction) => auction.quantity - auction.unitsTaken;

export const clock = {
  ...units,

  kind: () => 'Clock',

  figure: (auction) => ({
    label: !auction.outcome ? 'Price now, each' : auction.price ? 'Last price taken' : 'Start price, each',
    value: say.price(auction),
  }),

  demand: (auction) => auction.outcome ? say.bidCount(auction) : `${left(auction)} of ${auction.quantity} left`,

  outlook: ({ status, nextMove }) => status === 'LIVE' &&
    (nextMove ? [`Next price ${say.money(nextMove.price)}`, countdown(nextMove.at)] : ['This is the last price']),

  position: (mine) => mine.position === 'WINNING' ? `You took ${say.units(mine.units.held)}` : units.position(mine),

  stake: (mine) => mine.position === 'WINNING' ? `Last at ${say.money(mine.ownBid)}` : mine.awards.length > 0 && units.stake(mine),

  form: (auction) => ({
    take: auction.price,
    units: { min: 1, max: left(auction) },
    rules: 'A take is final, at this price or a better one. Your order is made when the clock stops.',
  }),
};
