// One unit, by standard, proxy or sealed bids. `mine` is always the visitor's own view of the auction.
import * as say from '../words.js';

export const single = {
  kind: (auction) =>
    auction.direction === 'REVERSE' ? 'Reverse' : auction.buyNow ? 'Buy now' : say.named(auction.format),

  /** The main figure. A card has no `mine`. */
  figure: (auction) => ({
    label: auction.outcome === 'SOLD' ? 'Hammer price' : auction.price ? 'Current bid' : 'Start price',
    value: say.price(auction),
  }),

  demand: say.bidCount,

  /** A line under the figures, for what a bidder needs to know next. */
  outlook: () => null,

  position: (mine) => say.position(mine.position),

  stake: (mine) => mine.ownBid && `Your bid: ${say.money(mine.ownBid)}`,

  sold: (auction) =>
    auction.leaderPaddle && auction.price ? `Sold to paddle ${auction.leaderPaddle} for ${say.money(auction.price)}` : 'Sold',

  /** Stands in the history for an amount that is not public. */
  hiddenAmount: 'Sealed',

  /** What the bid form offers. With a `take` price it asks for no amount. */
  form: (auction, mine) => ({
    prompt: mine.position === 'WINNING' ? 'Improve your bid' : say.nextBid(auction),
    quickBids: mine.position === 'WINNING' ? 'disabled' : 'enabled',
    rules: say.sentences(auction.direction === 'REVERSE' && 'The lowest bid wins.', {
      PROXY: 'Your maximum stays secret, and we bid up to it for you.',
      STANDARD: 'The price goes straight to your bid.',
      SEALED: 'Nobody sees your bid, and you may replace it.',
    }[auction.format]),
  }),
};
