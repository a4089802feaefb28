import { call } from './api.js';
import { $, fill, h, oneAtATime } from './dom.js';
import { action, drawDossier, get } from './dossier.js';
import { orderTable } from './orders.js';
import * as say from './words.js';

const chosen = () => encodeURIComponent(location.hash.slice(1));

const redraw = oneAtATime(async () => {
  const [flags, orders, ...shelves] = await Promise.all([
    get('operator/flags'),
    get('operator/orders'),
    ...['PAUSED', 'LIVE', 'UPCOMING', 'CLOSED'].map((shelf) => get(`lots?shelf=${shelf}`)),
  ]);
  const awaitsAward = (lot) => lot.auction.outcome === 'AWAITING_AWARD';
  const lots = shelves.flat().sort((one, other) => awaitsAward(other) - awaitsAward(one));
  fill($('#lots'), lots.map(indexLine));
  fill($('#flags'), flags.map(flagCard), flags.length === 0 && h('p.hint', {}, 'None is open.'));
  fill($('#orders'), orderTable(orders));
  if (chosen()) await drawDossier(chosen());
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
      action('Dismiss', `lots/${auction}/dismiss-flag`, { user: bidder }),
      action('Remove and block', `lots/${auction}/uphold-flag`, { user: bidder })));
}

/** An action on a sale answers with the lots that refused it. */
const refusals = (answer) =>
  Array.isArray(answer) ? say.sentences(...answer.map(({ lot, reason }) => `${lot}: ${say.named(reason)}.`)) : '';

addEventListener('click', async ({ target }) => {
  if (!target.matches('button')) return;
  const form = { why: $('#why').value, ...JSON.parse(target.dataset.fields) };
  $('#answer').textContent = await call('operator', 'POST', target.value, form).then(refusals, say.trouble);
  redraw();
});
addEventListener('hashchange', redraw);
setInterval(redraw, 2000);
redraw();
