/** Calls the API as a user. It throws the problem that the server sent, or the error of a failed connection. */
export async function call(user, method, path, body, headers = {}) {
  const response = await fetch(`api/${path}`, {
    method,
    headers: { 'Demo-User': user, 'Content-Type': 'application/json', ...headers },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(15_000),
  });
  const answer = response.status === 204 ? null : await response.json();
  if (!response.ok) throw answer;
  return answer;
}

/** Each bid whose fate is unknown, with its key, so that pressing the button again cannot make it a second bid. */
const unanswered = new Map();

/**
 * Sends a bid until it is accepted or refused, each time under the same key. The visitor's `choice` tells one bid from
 * another. What the page `added` does not, since a clock's price may have moved before they press again.
 */
export async function placeBid(user, lot, choice, added, onRetry) {
  const intent = JSON.stringify([user, lot, choice]);
  const { bid, key } = unanswered.get(intent) ?? { bid: { ...choice, ...added }, key: crypto.randomUUID() };
  unanswered.set(intent, { bid, key });
  for (let attempt = 0; ; attempt++) {
    try {
      const accepted = await call(user, 'POST', `lots/${lot}/bids`, bid, { 'Idempotency-Key': key });
      unanswered.delete(intent);
      return accepted;
    } catch (problem) {
      const refused = problem.status < 500;
      if (refused) unanswered.delete(intent);
      if (refused || attempt === 5) throw problem;
    }
    onRetry();
    await new Promise((resolve) => setTimeout(resolve, 2 ** attempt * (200 + 100 * Math.random())));
  }
}

/** Follows a lot's events from a sequence number, until the function that it returns is called. */
export function follow(lot, after, onEvent, onConnection) {
  let source;
  let retry;
  const connect = () => {
    source = new EventSource(`api/lots/${lot}/events?after=${after}`);
    source.onopen = () => onConnection(true);
    source.onmessage = (message) => {
      after = message.lastEventId;
      onEvent(JSON.parse(message.data));
    };
    source.onerror = () => {
      onConnection(false);
      // The browser resumes a dropped stream by itself, and gives up only after an error status.
      if (source.readyState === EventSource.CLOSED) retry = setTimeout(connect, 2000);
    };
  };
  connect();
  return () => {
    clearTimeout(retry);
    source.close();
  };
}
