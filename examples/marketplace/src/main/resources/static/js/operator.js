import { call } from './api.js';
import { setClock, timing } from './clock.js';
import { $, fill, h, oneAtATime, table } from './dom.js';
import { orderTable } from './orders.js';
import * as say from './words.js';

const get = (path) => call('operator', 'GET', path);
const chosen = () => encodeURIComponent(location.hash.slice(1));

/** Makes a button that posts its fields, and the reason, to one of a lot's actions. */
const action = (label, lot, name, fields = {}) =>
  h('button', { value: `operator/lots/${lot}/${name}`, 'data-fields': JSON.stringify(fields) }, label);

const redraw = oneAtATime(async () => {
  const [flags, orders, ...shelves] = await Promise.all([
    get('operator/flags'),
    get('operator/orders'),
    ...['PAUSED', 'LIVE', 'UPCOMING', 'CLOSED'].map((shelf) => get(`lots?shelf=${shelf}`)),
  ]);
  const lots = shelves.flat();
  fill($('#lots'), lots.map(indexLine));
  fill($('#flags'), flags.map(flagCard), flags.length === 0 && h('p.hint', {}, 'None is open.'));
  fill($('#orders'), orderTable(orders));
  if (chosen()) await drawLot(chosen());
  else if (lots.length > 0) location.replace(`#${lots[0].product.id}`);
});

function indexLine({ product, auction }) {
  return h('a', { href: `#${product.id}`, 'aria-current': product.id === chosen() && 'true' },
    h('img', { src: `art/${product.picture}.svg`, alt: '' }),
    h('span', {}, product.title, h('small', {}, `${say.named(auction.outcome ?? auction.status)} · ${say.bidCount(auction)}`)));
}

function flagCard({ auction, bidder, score }) {
  return h('article.flag', {},
    h('p', {}, h('b', {}, bidder), ' on ', h('a', { href: `#${auction}` }, auction)),
    h('ul', {}, Object.entries(score.points).map(([signal, points]) => h('li', {}, `${say.named(signal)} +${points}`))),
    h('div.actions', {},
      action('Dismiss', auction, 'dismiss-flag', { user: bidder }),
      action('Remove and block', auction, 'uphold-flag', { user: bidder })));
}

async function drawLot(id) {
  const [{ product }, { auction, reserve, bidders, awards }, history] =
    await Promise.all([get(`lots/${id}`), get(`operator/lots/${id}`), wholeHistory(id)]);
  const [label, time] = timing(auction);
  const figure = (name, value) => h('div', {}, h('dt.eyebrow', {}, name), h('dd', {}, value));
  fill($('#summary'),
    h('h1', {}, product.title),
    h('dl', {},
      figure(say.priceLabel(auction), say.money(auction.price ?? auction.startPrice)),
      figure('Reserve', reserve ? say.money(reserve) : 'None'),
      figure('Format', say.kind(auction)),
      figure(label, time)));
  fill($('#actions'), actions(auction, awards));
  fill($('#bidders'), table('Bidders', ['Paddle', 'User', 'Position', 'Bid or maximum', ''], bidders.map((bidder) => [
    bidder.paddle, bidder.user, say.named(bidder.position), bidder.bid && say.money(bidder.bid),
    !auction.outcome && bidder.position !== 'REMOVED' && action('Remove', id, 'remove-bidder', { user: bidder.user }),
  ])));
  fill($('#history'), table('History', ['Entry', 'Time', 'What', 'User', 'Amount', 'Price', 'Reason'], history.map((entry) => [
    entry.number, say.timeOfDay(entry.at), say.named(entry.kind), entry.bidder ?? entry.audit?.operator,
    entry.amount && say.money(entry.amount), say.money(entry.price), entry.audit?.why,
  ])));
  setClock(auction);
}

function actions({ id, status, outcome, endsAt }, awards) {
  if (outcome === 'SOLD') {
    return awards.filter((award) => !award.settled).flatMap(({ winner }) => [
      action(`Mark ${winner} as paid`, id, 'settle', { user: winner }),
      action('Void the sale', id, 'void-sale', { user: winner }),
    ]);
  }
  if (outcome) return action('Relist', id, 'relist');
  return [
    status === 'PAUSED' ? action('Resume', id, 'resume') : action('Pause', id, 'pause'),
    action('Add five minutes', id, 'move-end', { end: new Date(Date.parse(endsAt) + 300_000) }),
    action('End now', id, 'end-now'),
    action('Cancel', id, 'cancel'),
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

addEventListener('click', async ({ target }) => {
  if (!target.matches('button')) return;
  const form = { why: $('#why').value, ...JSON.parse(target.dataset.fields) };
  $('#answer').textContent = await call('operator', 'POST', target.value, form).then(() => '', say.trouble);
  redraw();
});
addEventListener('hashchange', redraw);
setInterval(redraw, 2000);
redraw();
