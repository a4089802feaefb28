// What the pages say. A value that is not listed here is shown by its name, so a new format or reason needs no change.

export const named = (constant) => constant[0] + constant.slice(1).toLowerCase().replaceAll('_', ' ');

export const money = ({ amount, currency }) =>
  new Intl.NumberFormat('en-US', { style: 'currency', currency }).format(amount);

export const timeOfDay = (instant) => new Date(instant).toLocaleTimeString('en-GB');

export const bidCount = ({ bidCount }) => `${bidCount} ${bidCount === 1 ? 'bid' : 'bids'}`;

export const kind = (auction) =>
  auction.direction === 'REVERSE' ? 'Reverse' : auction.buyNow ? 'Buy now' : named(auction.format);

export const priceLabel = (auction) =>
  auction.outcome === 'SOLD' ? 'Hammer price' : auction.price ? 'Current bid' : 'Start price';

export const rules = (auction) => [
  auction.direction === 'REVERSE' && 'The lowest bid wins.',
  {
    PROXY: 'Your maximum stays secret, and we bid up to it for you.',
    STANDARD: 'The price goes straight to your bid.',
    SEALED: 'Nobody sees your bid, and you may replace it.',
  }[auction.format],
].filter(Boolean).join(' ');

export function prompt(auction, mine) {
  if (mine.position === 'WINNING') return 'Improve your bid';
  if (!auction.nextValidBid) return 'Your bid';
  return `${money(auction.nextValidBid)} or ${auction.direction === 'REVERSE' ? 'less' : 'more'}`;
}

export const reserve = (auction) => ({ MET: 'Reserve met', NOT_MET: 'Reserve not met' })[auction.reserve];

export const position = (constant) => ({
  WINNING: 'You are in the lead',
  OUTBID: 'You have been outbid',
  PENDING: 'Your bid is in',
  WON: 'You won',
  NOT_WON: 'You did not win',
  REMOVED: 'You were removed',
})[constant] ?? named(constant);

export function outcome(auction) {
  if (auction.outcome !== 'SOLD') return `Not sold: ${named(auction.outcome).toLowerCase()}`;
  return auction.leaderPaddle && auction.price ? `Sold to paddle ${auction.leaderPaddle} for ${money(auction.price)}` : 'Sold';
}

export function trouble(problem) {
  if (!(problem.status < 500)) return 'No answer came. It is safe to try again.';
  if (!problem.reason) return problem.detail;
  return `${named(problem.reason)}.${problem.nextValid ? ` The next valid bid is ${money(problem.nextValid)}.` : ''}`;
}
