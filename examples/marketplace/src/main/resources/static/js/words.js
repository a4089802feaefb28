// What the pages say. A value that is not listed here is shown by its name, so a new reason needs no change.

export const named = (constant) => constant[0] + constant.slice(1).toLowerCase().replaceAll('_', ' ');

export const money = ({ amount, currency }) =>
  new Intl.NumberFormat('en-US', { style: 'currency', currency }).format(amount);

export const timeOfDay = (instant) => new Date(instant).toLocaleTimeString('en-GB');

export const bidCount = ({ bidCount }) => `${bidCount} ${bidCount === 1 ? 'bid' : 'bids'}`;

export const units = (count) => `${count} ${count === 1 ? 'unit' : 'units'}`;

export const portion = (count, price, allOrNothing) => `${allOrNothing ? 'all ' : ''}${count} × ${money(price)}`;

const ORDINALS = new Intl.PluralRules('en-US', { type: 'ordinal' });

export const ordinal = (number) => number + ({ one: 'st', two: 'nd', few: 'rd' }[ORDINALS.select(number)] ?? 'th');

export const sentences = (...parts) => parts.filter(Boolean).join(' ');

export const price = (auction) => money(auction.price ?? auction.startPrice);

export const nextBid = ({ nextValidBid, direction }) =>
  nextValidBid ? `${money(nextValidBid)} or ${direction === 'REVERSE' ? 'less' : 'more'}` : 'Your bid';

export const reserve = (auction) => ({ MET: 'Reserve met', NOT_MET: 'Reserve not met' })[auction.reserve];

export const position = (constant) => ({
  WINNING: 'You are in the lead',
  OUTBID: 'You have been outbid',
  PENDING: 'Your bid is in',
  WON: 'You won',
  NOT_WON: 'You did not win',
  REMOVED: 'You were removed',
})[constant] ?? named(constant);

export const unsold = (outcome) => ({
  AWAITING_AWARD: 'Bids are final, and the buyer is choosing',
  DECLINED: 'The buyer declined every bid',
})[outcome] ?? `Not sold: ${named(outcome).toLowerCase()}`;

const REASONS = {
  TOO_MANY_UNITS: 'There are not that many units',
  FEWER_UNITS: 'That bid would leave you with fewer units',
};

export function trouble(problem) {
  if (!(problem.status < 500)) return 'No answer came. It is safe to try again.';
  if (!problem.reason) return problem.detail;
  return `${REASONS[problem.reason] ?? named(problem.reason)}.${problem.nextValid ? ` The next valid bid is ${money(problem.nextValid)}.` : ''}`;
}
