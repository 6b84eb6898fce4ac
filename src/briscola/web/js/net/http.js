/** Requests to our own server, and when to repeat them. */

const TIMEOUT_MS = 20_000;
const LONGEST_BACKOFF_S = 8;
const LONGEST_WAIT_S = 3600;

/** A request that failed. `status` is 0 when no usable answer came. */
export class RequestError extends Error {
  /**
   * @param {number} status
   * @param {string} detail The server's own words, if any.
   * @param {number | null} retryAfter Seconds, if the server named them.
   * @param {string} code The server's name for the cause, if any.
   * @param {number | null} row The row at fault, in a table of tricks.
   * @param {{ tab: string, row: number | null }[]} games Where each begins, in a file that holds several.
   */
  constructor(status, detail = "", retryAfter = null, code = "", row = null, games = []) {
    super(detail);
    this.status = status;
    this.code = code;
    this.row = row;
    this.games = games;
    this.retryAfter = retryAfter;
  }

  /** The server did nothing with the request, and asks for it again later. */
  get busy() {
    return this.status === 429 || this.status === 503;
  }

  /** The server understood the request and won't have it, so asking again is of no use. */
  get refused() {
    return this.status >= 400 && this.status < 500 && this.status !== 408 && !this.busy;
  }
}

/**
 * Resolves after a while, or rejects as soon as the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function sleep(milliseconds, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort, { once: true });
    setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, milliseconds);
  });
}

/**
 * @param {number} seconds
 * @param {(left: number) => void} onTick
 * @param {AbortSignal} [signal]
 */
async function countDown(seconds, onTick, signal) {
  const end = Date.now() + 1000 * seconds;
  onTick(seconds);
  const ticker = setInterval(() => onTick(Math.max(1, Math.round((end - Date.now()) / 1000))), 1000);
  await sleep(1000 * seconds, signal).finally(() => clearInterval(ticker));
}

/**
 * `Retry-After` holds seconds or, from some proxies, a date.
 * @param {string | null} header
 */
function secondsToWait(header) {
  if (!header) return null;
  const seconds = Number.isNaN(Number(header)) ? (Date.parse(header) - Date.now()) / 1000 : Number(header);
  return Number.isNaN(seconds) ? null : Math.min(Math.max(Math.ceil(seconds), 1), LONGEST_WAIT_S);
}

/**
 * A GET, or a POST if there is a body. Resolves to the JSON answer.
 * @param {string} path
 * @param {string | Uint8Array<ArrayBuffer>} [body]
 * @param {{ timeout?: number, headers?: Record<string, string>, keepalive?: boolean }} options The timeout is in
 *   milliseconds. With `keepalive`, the request goes on when the page is left.
 * @returns {Promise<any>}
 */
export async function request(path, body, { timeout = TIMEOUT_MS, headers = {}, keepalive = false } = {}) {
  const post = body === undefined ? {} : { method: "POST", body };
  const response = await fetch(path, {
    ...post,
    headers: body === undefined ? headers : { "Content-Type": "application/json", ...headers },
    cache: "no-store",
    keepalive,
    referrerPolicy: "origin", // With none, some browsers send `Origin: null`, which the server refuses.
    signal: AbortSignal.timeout(timeout),
  }).catch(() => null);
  if (response === null) throw new RequestError(0);
  if (response.status === 204) return null;
  const answer = await response.json().catch(() => null);
  if (!response.ok) {
    const detail = typeof answer?.detail === "string" ? answer.detail : "";
    const wait = secondsToWait(response.headers.get("Retry-After"));
    throw new RequestError(response.status, detail, wait, answer?.code, answer?.row, answer?.games);
  }
  if (answer === null) throw new RequestError(0);
  return answer;
}

/**
 * Repeats a request while `again` allows, waiting as long as the server asks, or else longer each time.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {object} policy
 * @param {(error: RequestError, failures: number) => boolean} policy.again
 * @param {(error: RequestError, seconds: number) => void} [policy.onWait] Told each second how many are left.
 * @param {AbortSignal} [policy.signal]
 * @returns {Promise<T>}
 */
export async function persist(attempt, { again, onWait, signal }) {
  for (let failures = 1; ; failures++) {
    try {
      const answer = await attempt();
      signal?.throwIfAborted();
      return answer;
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof RequestError && again(error, failures))) throw error;
      const seconds = error.retryAfter ?? Math.min(2 ** (failures - 1), LONGEST_BACKOFF_S);
      await countDown(seconds, (left) => onWait?.(error, left), signal);
    }
  }
}
