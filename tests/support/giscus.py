"""A stand-in for a giscus host, on loopback. It speaks the protocol, and keeps posts in memory."""

import json
from collections import defaultdict
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlsplit

from support.host import Host

_WIDGET = """<!doctype html><meta charset="utf-8"><meta name="color-scheme" content="light dark">
<base target="_top"><body style="margin: 0; display: flow-root">
<ul></ul><a>Sign in</a>
<form><input aria-label="Comment"><button>Post</button>
<button type="button">Sign out</button></form>
<script>
const query = Object.fromEntries(new URLSearchParams(location.search));
const [list, signIn, form] = document.body.children;
const emit = (giscus) => parent.postMessage({ giscus }, query.origin);
async function show(post = "") {
  const posts = await (await fetch("/posts?" + new URLSearchParams({ ...query, post }))).json();
  list.replaceChildren(...posts.map((textContent) =>
    Object.assign(document.createElement("li"), { textContent })));
  if (!posts.length) emit({ error: "Discussion not found" });
}
signIn.href = "/api/oauth/authorize?redirect_uri=" + encodeURIComponent(query.origin);
(query.session ? signIn : form).hidden = true;
form.onsubmit = (event) => { event.preventDefault(); show(form[0].value); };
form[2].onclick = () => emit({ signOut: true, error: "State has expired (user signed out)." });
if (query.session && query.session !== SESSION) emit({ error: "Bad credentials" });
addEventListener("message", ({ origin, data }) => {
  const lang = origin === new URL(query.origin).origin && data.giscus?.setConfig?.lang;
  if (["de", "pt", "zh-CN"].includes(lang)) document.documentElement.lang = lang;
});
new ResizeObserver(([{ contentRect }]) => emit({ resizeHeight: Math.ceil(contentRect.height) }))
  .observe(document.body);
show();
</script>"""


class Giscus(Host):
    def __init__(self):
        super().__init__({})
        self.RequestHandlerClass = _Handler
        self.url = self.url.replace("127.0.0.1", "localhost")
        self.session = "first"
        self.posts = defaultdict(list)
        self.widgets = []


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        giscus, address = self.server, urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        giscus.requests.append(self.path)
        if giscus.is_down:
            return
        if address.path == "/widget":
            giscus.widgets.append(query)
            parent = urlsplit(query["origin"])
            policy = f"frame-ancestors 'self' {parent.scheme}://{parent.netloc};"
            page = _WIDGET.replace("SESSION", json.dumps(giscus.session))
            self.answer(200, {"Content-Type": "text/html", "Content-Security-Policy": policy}, page)
        elif address.path == "/api/oauth/authorize":
            back = urlsplit(query["redirect_uri"])._replace(query=f"giscus={giscus.session}")
            self.answer(302, {"Location": back.geturl()})
        elif address.path == "/posts":
            posts = giscus.posts[query["repo"], query["category"], query["term"]]
            if "post" in query and query["session"] == giscus.session:
                posts.append(query["post"])
            self.answer(200, {}, json.dumps(posts))
        else:
            self.send_error(404)

    def answer(self, status, headers, body=""):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass
