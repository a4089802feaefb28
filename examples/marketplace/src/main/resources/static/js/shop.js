// The list of lots. It polls, and only the open panel holds a stream, since a browser allows few of those.
import { call } from './api.js';
import { card, saleHeading } from './cards.js';
import { atNextMove, setClock } from './countdown.js';
import { $, fill, h, oneAtATime } from './dom.js';
import { orderTable } from './orders.js';
import { openPanel } from './panel.js';

const HEADINGS = {
  LIVE: 'Under the hammer',
  sales: 'Sales',
  UPCOMING: 'Coming up',
  CLOSED: 'Results',
  bids: 'My bids',
  watchlist: 'Watchlist',
};

const user = () => $('#handle').value;
const chosen = () => location.hash.slice(1);

const redraw = oneAtATime(async () => {
  const { page, ...filters } = Object.fromEntries(new FormData($('#filters')));
  const path = { sales: 'sales', bids: 'my/bids', watchlist: 'my/watchlist' }[page];
  const query = new URLSearchParams(Object.entries({ shelf: page, ...filters }).filter(([, value]) => value));
  const [found, watchlist, orders] = await Promise.all([
    call(user(), 'GET', path ?? `lots?${query}`),
    call(user(), 'GET', 'my/watchlist'),
    page === 'bids' ? call(user(), 'GET', 'my/orders') : [],
  ]);
  const groups = page === 'sales' ? found : [{ lots: found }];
  const lots = groups.flatMap((group) => group.lots);
  const marks = { chosen: chosen(), watched: new Set(watchlist.map((lot) => lot.product.id)) };

  $('#heading').textContent = HEADINGS[page];
  $('#filters').hidden = Boolean(path);
  fill($('#lots'),
    groups.flatMap((group) => [group.notice && saleHeading(group), ...group.lots.map((lot) => card(lot, marks))]),
    lots.length === 0 && h('p.empty', {}, 'Nothing here yet.'));
  fill($('#orders'), orderTable(orders));
  redrawAtNextMove(lots.map((lot) => lot.auction));
  if (lots.length === 0) return;
  setClock(lots[0].auction);
  if (!chosen()) location.replace(`#${lots[0].product.id}`);
});

const redrawAtNextMove = atNextMove(redraw);

function show() {
  if (chosen()) openPanel(user(), chosen(), redraw);
  redraw();
}

$('#lots').addEventListener('click', async ({ target }) => {
  if (target.matches('a')) $('#panel').scrollIntoView({ block: 'nearest' });
  if (!target.matches('.watch')) return;
  await call(user(), target.ariaPressed === 'true' ? 'DELETE' : 'PUT', `my/watchlist/${target.value}`);
  redraw();
});

// Each tab keeps its own handle, so two tabs can bid against each other.
$('#handle').value = sessionStorage.getItem('handle') ?? user();
$('#handle').addEventListener('change', () => {
  sessionStorage.setItem('handle', user());
  show();
});
addEventListener('change', redraw);
addEventListener('hashchange', show);
setInterval(redraw, 2000);
show();
