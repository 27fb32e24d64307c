"""Waiting for what a browser stores."""

_POLL = """async (seconds) => {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; ) {
    if (await (PROMISE)) return true;
    await new Promise((wake) => setTimeout(wake, 50));
  }
  return false;
}"""


def until(page, promise, seconds=30):
    """Playwright's own wait takes any promise for true."""
    assert page.evaluate(_POLL.replace("PROMISE", promise), seconds), f"never true: {promise}"


def until_stored(page):
    until(page, "navigator.serviceWorker.controller")


def until_updated(page):
    page.evaluate("navigator.serviceWorker.ready.then(r => r.update()).then(() => {})")
    is_active = "!r.installing && !r.waiting && r.active.state === 'activated'"
    until(page, f"navigator.serviceWorker.ready.then(r => {is_active})")
