// One lot as the operator sees it, with the actions that fit it and its sale.
import { call } from './api.js';
import { setClock, timing } from './countdown.js';
import { $, fill, h, table } from './dom.js';
import { formatOf } from './formats.js';
import * as say from './words.js';

export const get = (path) => call('operator', 'GET', path);

/** Makes a button that posts its fields, and the reason, to an action of a lot or a sale. */
export const action = (label, path, fields = {}) =>
  h('button', { value: `operator/${path}`, 'data-fields': JSON.stringify(fields) }, label);

const fiveMinutesLater = ({ endsAt }) => ({ end: new Date(Date.parse(endsAt) + 300_000) });

export async function drawDossier(id) {
  const [{ product, linked }, { auction, reserve, bidders, awards }, history] =
    await Promise.all([get(`lots/${id}`), get(`operator/lots/${id}`), wholeHistory(id)]);
  const sale = auction.placement && await get(`sales/${encodeURIComponent(auction.placement.sale)}`);
  const format = formatOf(auction);
  const price = format.figure(auction);
  const figure = (name, value) => h('div', {}, h('dt.eyebrow', {}, name), h('dd', {}, value));
  fill($('#summary'),
    h('h1', {}, product.title),
    h('dl', {},
      figure(price.label, price.value),
      figure('Reserve', reserve ? say.money(reserve) : 'None'),
      figure('Format', format.kind(auction)),
      auction.outcome ? figure('Outcome', say.named(auction.outcome)) : figure(...timing(auction))));
  fill($('#actions'), lotActions(`lots/${id}`, auction),
    linked.length > 0 && h('p.hint', {}, 'All but Cancel also act on the lots that are linked to this one.'));
  fill($('#sale'), sale && saleSheet(sale, auction));
  fill($('#awards'), awardTable(`lots/${id}`, awards));
  fill($('#bidders'), table('Bidders', ['Paddle', 'User', 'Position', 'Bid or maximum', 'Holds', ''], bidders.map((bidder) => [
    bidder.paddle, bidder.user, say.named(bidder.position), bidder.bid && say.money(bidder.bid),
    bidder.units && `${bidder.units.held} of ${bidder.units.asked}${bidder.units.allOrNothing ? ', all or nothing' : ''}`,
    bidderAction(`lots/${id}`, auction, bidder),
  ])));
  fill($('#history'), table('History', ['Entry', 'Time', 'What', 'User', 'Amount', 'Units', 'Price', 'Reason'], history.map((entry) => [
    entry.number, say.timeOfDay(entry.at), say.named(entry.kind), entry.bidder ?? entry.audit?.operator,
    entry.amount && say.money(entry.amount), entry.units?.asked, auction.format !== 'RANK_ONLY' && say.money(entry.price),
    entry.audit && h('p.reason', {}, entry.audit.why),
  ])));
  setClock(auction);
}

function lotActions(lot, auction) {
  if (auction.outcome === 'SOLD') return [];
  if (auction.outcome === 'AWAITING_AWARD') return [action('Decline every bid', `${lot}/decline-bids`)];
  if (auction.outcome) return [action('Relist', `${lot}/relist`)];
  return [
    auction.status === 'PAUSED' ? action('Resume', `${lot}/resume`) : action('Pause', `${lot}/pause`),
    action('Add five minutes', `${lot}/move-end`, fiveMinutesLater(auction)),
    action('End now', `${lot}/end-now`),
    action('Cancel', `${lot}/cancel`),
  ];
}

function bidderAction(lot, { outcome }, { user, position, bid }) {
  if (outcome === 'AWAITING_AWARD') return bid && action('Award', `${lot}/award`, { user });
  return !outcome && position !== 'REMOVED' && action('Remove', `${lot}/remove-bidder`, { user });
}

/** One row for each winner, since all of their awards are paid or voided together. */
function awardTable(lot, awards) {
  return table('Awards', ['Winner', 'Won', ''], [...Map.groupBy(awards, (award) => award.winner)].map(([user, won]) => [
    user,
    won.map((award) => say.portion(award.units, award.price)).join(', '),
    won[0].settled ? 'Paid' : [action('Mark as paid', `${lot}/settle`, { user }), action('Void', `${lot}/void-sale`, { user })],
  ]));
}

function saleSheet({ notice, lots }, shown) {
  const sale = `sales/${encodeURIComponent(notice.id)}`;
  const open = lots.map((lot) => lot.auction).filter((auction) => auction.round === 1 && !auction.outcome);
  return [
    h('h2', {}, notice.title),
    h('ol', {}, lots.map(({ product, auction }) =>
      h('li', {}, h('a', { href: `#${product.id}`, 'aria-current': auction.id === shown.id && 'true' }, product.title, timing(auction)[1])))),
    open.length > 0 && h('div.actions', {},
      open.some(({ status }) => status !== 'PAUSED') && action('Pause the sale', `${sale}/pause`),
      open.some(({ status }) => status === 'PAUSED') && action('Resume the sale', `${sale}/resume`),
      action('Add five minutes', `${sale}/move-end`, fiveMinutesLater(open[0]))),
  ];
}

/** Returns every page of a lot's log, newest entry first. */
async function wholeHistory(id) {
  const entries = [];
  for (let query = ''; ; ) {
    const { items, next } = await get(`operator/lots/${id}/history${query}`);
    entries.push(...items);
    if (!next) return entries.reverse();
    query = `?cursor=${next.cursor}`;
  }
}
