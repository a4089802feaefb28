// Several units, by open or sealed bids. Every price is that of one unit.
import * as say from '../words.js';
import { single } from './single.js';

const isSealed = (auction) => auction.format === 'SEALED';

export const units = {
  ...single,

  kind: (auction) => `${isSealed(auction) ? 'Sealed, ' : ''}${say.units(auction.quantity)}`,

  figure: (auction) => ({
    label: !auction.price ? 'Start price, each' : auction.uniformPrice ? 'Uniform price, each' : 'Last winning bid',
    value: say.price(auction),
  }),

  outlook: (auction) => !isSealed(auction) && auction.nextValidBid && [
    `${auction.unitsTaken} of ${auction.quantity} held`,
    `${say.money(auction.nextValidBid)} gets you in`,
  ],

  position: (mine) => ({
    WINNING: `You hold ${mine.units?.held} of ${mine.units?.asked}`,
    OUTBID: mine.units?.allOrNothing
      ? `Your bid does not fit${mine.priceToFit ? `, but would at ${say.money(mine.priceToFit)}` : ''}`
      : null,
    WON: `You won ${say.units(mine.units?.held)}`,
  })[mine.position] ?? single.position(mine),

  stake: (mine) => mine.awards.length > 0
    ? mine.awards.map((award) => say.portion(award.units, award.price)).join(', ')
    : mine.ownBid && `Your bid: ${say.portion(mine.units.asked, mine.ownBid, mine.units.allOrNothing)}`,

  sold: (auction) => `${auction.unitsTaken} of ${auction.quantity} sold`,

  form(auction, mine) {
    const content = mine.position === 'WINNING' && mine.units.held === mine.units.asked;
    return {
      prompt: content ? 'Improve your bid' : say.nextBid(auction),
      quickBids: content ? 'disabled' : 'enabled',
      // An open bid may not ask for fewer units than the one that it replaces.
      units: { min: isSealed(auction) ? 1 : mine.units?.asked ?? 1, max: auction.quantity, last: mine.units },
      rules: say.sentences(
        'Bid a price for each unit. Units go by price, then time.',
        auction.uniformPrice ? 'All winners pay the same price.' : 'Each winner pays their own bid.',
        isSealed(auction) && 'Nobody sees your bid, and you may replace it.'),
    };
  },
};
