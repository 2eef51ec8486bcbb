// Requests to the server. Each is repeated until it is answered, which is safe for all of them.

const patience = 8000; // Milliseconds, like the pauses.

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** 192 random bits, in the form of the server's tokens. */
export function randomToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}

/**
 * One attempt. It gives nothing if another attempt may do better.
 * @param {string} route
 * @param {object} body
 * @returns {Promise<{ status: number, body: unknown } | undefined>}
 */
export async function attempt(route, body) {
  try {
    const response = await fetch(`api/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "Content-Language": document.documentElement.lang },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    });
    if (response.status === 429 || response.status >= 500) return undefined;
    return { status: response.status, body: await response.json() };
  } catch {
    return undefined;
  }
}

/**
 * @param {string} route
 * @param {object} body
 * @param {() => void} onDelay called after each attempt that failed
 */
export async function request(route, body, onDelay) {
  for (let wait = 250; ; wait = Math.min(2 * wait, 3000)) {
    const answer = await attempt(route, body);
    if (answer) return answer;
    onDelay();
    await pause(wait);
  }
}

/**
 * The server's reason for a refusal, if it gave one.
 * @param {{ body: unknown }} answer
 */
export function reasonIn(answer) {
  return /** @type {{ message?: string }} */ (answer.body).message ?? "";
}
