// The bid panel. It draws what the view holds and knows no auction rule. An event makes it read the view again.
import { call, follow, placeBid } from './api.js';
import { atNextMove, setClock, timing } from './countdown.js';
import { $, fill, h, oneAtATime } from './dom.js';
import { clearAmount, drawForm, onBid, resetForm } from './form.js';
import { formatOf } from './formats.js';
import * as say from './words.js';

/** The user and the lot on show. An answer that comes for an earlier one is dropped. */
let open;

export function openPanel(user, lot, afterBid) {
  open?.stop?.();
  open = { user, lot: encodeURIComponent(lot), afterBid };
  resetForm();
  $('#answer').textContent = '';
  refresh();
}

const refresh = oneAtATime(async () => {
  const shown = open;
  const read = (path) => call(shown.user, 'GET', `${path}/${shown.lot}`);
  try {
    const [lot, mine] = await Promise.all([read('lots'), read('my/bids')]);
    if (shown !== open) return;
    shown.stop ??= follow(shown.lot, lot.auction.sequence, refresh, showConnection);
    draw(lot, mine);
    refreshAtNextMove([lot.auction]);
  } catch (problem) {
    if (problem.status === 404) $('#panel').hidden = true;
    else setTimeout(refresh, 1000);
    throw problem;
  }
});

const refreshAtNextMove = atNextMove(refresh);

function showConnection(connected) {
  $('#connection').textContent = connected ? 'Live' : 'Reconnecting';
  $('#connection').classList.toggle('on', connected);
  // A sleeping laptop stops the stopwatch too, so the clock is set again.
  if (connected) refresh();
}

function draw({ product, auction, sale, linked, quickBids, history }, mine) {
  const format = formatOf(auction);
  const figure = format.figure(auction, mine);
  const outlook = format.outlook(auction);
  const [label, time] = timing(auction);
  fill($('#about'),
    h('img', { src: `art/${product.picture}.svg`, alt: '' }),
    h('div', {},
      h('p.eyebrow', {}, `${product.category} · ${format.kind(auction)}`),
      h('h2', {}, product.title),
      sale && h('p.hint', {}, `Lot ${auction.placement.number} · ${sale.title}`)),
    h('p.hint', {}, product.description));
  fill($('#figures'),
    h('div', {},
      h('p.eyebrow', {}, figure.label),
      h('p.price', {}, figure.value),
      h('p.hint', {}, [format.demand(auction), say.reserve(auction)].filter(Boolean).join(' · '))),
    h('div', {}, h('p.eyebrow', {}, label), time, h('p.hint', {}, time.dataset.until && `at ${say.timeOfDay(time.dataset.until)}`)));
  fill($('#outlook'), outlook && h('p', {}, outlook.map((part) => h('span', {}, part))), linked.map(linkedLine));
  fill($('#standing'),
    auction.outcome && h('p.banner', {}, h('b', {}, auction.outcome === 'SOLD' ? format.sold(auction) : say.unsold(auction.outcome))),
    mine.position !== 'NOT_BIDDING' && h('p.banner', { 'data-position': mine.position },
      h('b', {}, format.position(mine)), h('span', {}, format.stake(mine))));
  drawForm(auction, quickBids, mine);
  fill($('#history'), history.map((line) => historyLine(line, mine, format)), history.length === 0 && h('li.hint', {}, 'No bids yet.'));
  $('#panel').hidden = false;
  setClock(auction);
}

function linkedLine({ product, auction }) {
  return h('a', { href: `#${product.id}` },
    h('img', { src: `art/${product.picture}.svg`, alt: '' }),
    h('span', {}, h('small', {}, 'Closes together with'), product.title),
    timing(auction)[1]);
}

function historyLine(line, mine, format) {
  return h(line.voided ? 'li.voided' : 'li', {},
    h(line.paddle === mine.paddle ? 'span.paddle.mine' : 'span.paddle', {}, line.paddle),
    h('span', {}, line.paddle === mine.paddle ? 'You' : `Paddle ${line.paddle}`, line.automatic && h('small', {}, 'automatic')),
    h('time', {}, say.timeOfDay(line.at)),
    h('b', {}, line.units ? say.portion(line.units, line.amount) : line.amount ? say.money(line.amount) : format.hiddenAmount));
}

onBid(async (choice, added) => {
  const shown = open;
  const tell = (text) => shown === open && ($('#answer').textContent = text);
  tell('');
  try {
    await placeBid(shown.user, shown.lot, choice, added, () => tell('No answer yet. Sending it again…'));
    tell('');
    if (shown === open) clearAmount();
  } catch (problem) {
    tell(say.trouble(problem));
  }
  // A hidden raise is no event.
  refresh();
  shown.afterBid();
});
