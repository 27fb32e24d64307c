"""Hosts with habits of their own. A site works on them, or says what is wrong."""

import re

from playwright.sync_api import expect

from support.paths import ROOT
from support.workbench import Workbench

SUM = "print(sum(map(int, input().split())))"
POLICY = "Content-Security-Policy"
REACH = "url => fetch(url, {mode: 'no-cors'}).then(() => 'fetched', () => importScripts(url))"


def test_a_file_that_the_host_lost_or_changed_is_named(page, exercise, deploy, host):
    address = deploy(exercise().parent) + "add/"
    bench, alert = Workbench(page), page.get_by_role("alert")
    [wasm] = host.folders["/own/"].rglob("lean-*.wasm")
    away = wasm.rename(wasm.with_suffix(".away"))
    host.instead_of_404 = host.find("/own/")
    page.goto(address)
    expect(alert).to_contain_text(f"The site lacks one of its files (drillpad-assets/{wasm.name})")

    away.rename(wasm)
    host.rewrite = lambda path, content: content[:99] if path.endswith(".wasm") else content
    bench.press("Try again")
    expect(alert).to_contain_text(f"sent a changed copy of drillpad-assets/{wasm.name}")

    host.rewrite = lambda path, content: content
    bench.press("Try again")
    assert bench.check(SUM) == "accepted"


def test_a_strict_policy_works_or_is_named(page, exercise, deploy, host):
    address = deploy(exercise().parent) + "add/"
    bench = Workbench(page)
    documented = re.search(f"{POLICY}: (.*)", (ROOT / "docs/deploying.md").read_text())[1]
    assert "unsafe-inline" not in documented
    host.headers[POLICY] = documented
    page.goto(address)
    assert bench.check(SUM) == "accepted"
    expect(page.locator(".cm-scroller")).to_have_css("display", "flex")
    # The host's policy allows its own origin. The sandbox's still does not.
    assert page.workers
    for worker in page.workers:
        refusal = worker.evaluate(f"url => ({REACH})(url).catch(String)", f"{host.url}/reached")
        assert "failed to load" in refusal
    assert "/reached" not in host.requests

    for needed in (" blob:", " 'wasm-unsafe-eval'"):
        host.headers[POLICY] = documented.replace(needed, "")
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text(f"{POLICY} must allow")


def test_a_page_whose_modules_cannot_run_says_why(browser, exercise, deploy, host):
    address = deploy(exercise().parent)
    with browser.new_context() as context:
        page = context.new_page()
        for name in ("index.html", "add/index.html"):
            page.goto((host.folders["/own/"] / name).as_uri())
            expect(page.get_by_role("alert")).to_contain_text("was opened from a file")

        # As in an old browser, which lacks what Python needs and cannot parse the modules either.
        page.add_init_script("delete window.DecompressionStream")
        host.rewrite = lambda path, content: content + b"/(/" * path.endswith(".js")
        page.goto(f"{address}add/")
        expect(page.get_by_role("alert")).to_contain_text("This browser cannot run Python")
