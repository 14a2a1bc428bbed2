"""The report's page, in headless Chromium."""

import asyncio
import shutil

import pytest
from click.testing import CliRunner

from tests.reports import EXAMPLE, HOSTILE, hostile_report, sound_report
from tools.sandbox.reports import large_report
from webhook.cli.main import main
from webhook.cli.render.html.page import as_html

pytestmark = pytest.mark.full


@pytest.fixture
async def opened(tmp_path):
    """Opens a page, and fails the test if that logs an error or asks for anything but itself."""
    from playwright.async_api import async_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert program, "these tests need Chromium on the PATH"
    file, faults = tmp_path / "report.html", []

    async def open_page(html, width=1280, **settings):
        file.write_text(html)
        page = await browser.new_page(viewport={"width": width, "height": 800}, **settings)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        page.on("request", lambda request: request.url == file.as_uri() or faults.append(request.url))
        await page.goto(file.as_uri())
        return page

    async with async_playwright() as driver:
        browser = await driver.chromium.launch(executable_path=program)
        open_page.faults = faults
        yield open_page
        await browser.close()
    assert faults == []


@pytest.fixture(scope="module")
def example():
    return CliRunner().invoke(main, f"report --snapshot {EXAMPLE} --group-by team -o html").stdout


async def rendered(make):
    report = await asyncio.to_thread(make)
    return as_html(report, report.readiness)


async def test_a_node_is_chosen_with_the_keyboard_and_leads_to_its_action(opened, example):
    page = await opened(example)
    await page.focus("#first > p > a")
    await page.keyboard.press("Tab")
    while "will not drain" not in await page.inner_text("#why"):
        assert await page.evaluate("document.activeElement != [...document.querySelectorAll('.node')].at(-1)")
        await page.keyboard.press("ArrowRight")
    assert await page.inner_text("#why h3") == await page.evaluate("document.activeElement.title")
    assert "PodDisruptionBudget" in await page.inner_text("#why")
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    assert await page.evaluate("document.activeElement.id") in ("action-1", "action-2")


async def test_a_team_sees_its_own_and_copies_a_command(opened, example):
    page = await opened(example, permissions=["clipboard-read", "clipboard-write"])
    await page.select_option("#group", label="payments (2)")
    shown = await page.locator(".action:visible .object").all_inner_texts()
    assert (len(shown), {text.rpartition(" in ")[2] for text in shown}) == (4, {"payments"})
    assert await page.locator(".node:not(.aside)").count() == 2
    await page.click("#first .copy")
    await page.wait_for_selector("text=Copied")
    assert (
        await page.evaluate("navigator.clipboard.readText()")
        == await page.locator("#first code").first.inner_text()
    )
    await page.select_option("#group", "")
    assert await page.locator("#first .action:visible").count() == 5


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_it_fits_a_phone_and_every_text_has_contrast(opened, example, scheme):
    page = await opened(example, width=360, color_scheme=scheme)
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
    least = await page.evaluate("""() => {
        const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((n) => n / 255)
            .map((n) => n <= 0.04045 ? n / 12.92 : ((n + 0.055) / 1.055) ** 2.4)
            .reduce((sum, n, at) => sum + n * [0.2126, 0.7152, 0.0722][at], 0.05);
        const behind = (part) => getComputedStyle(part).backgroundColor.endsWith(", 0)")
            ? behind(part.parentElement) : getComputedStyle(part).backgroundColor;
        return Math.min(...[...document.body.querySelectorAll("h1, p, a, span, dd, button, code")]
            .map((part) => light(getComputedStyle(part).color) / light(behind(part)))
            .map((ratio) => Math.max(ratio, 1 / ratio)));
    }""")
    assert least >= 4.5
    signs = {name: set(await page.locator(f".node.{name}").all_inner_texts()) for name in ("ok", "blocks")}
    assert signs == {"ok": {"\N{CHECK MARK}"}, "blocks": {"\N{MULTIPLICATION X}"}}


async def test_it_prints_dark_on_white_with_every_action(opened):
    page = await opened(await rendered(lambda: large_report(nodes=30, actions=60)), color_scheme="dark")
    assert await page.locator("#groups .action:visible").count() == 0
    await page.emulate_media(media="print")
    assert (await page.pdf()).startswith(b"%PDF")
    assert await page.locator("#groups .action:visible").count() == 60
    assert await page.evaluate("getComputedStyle(document.body).color") == "rgb(27, 34, 48)"
    assert await page.locator("button.copy:visible, select:visible").count() == 0


async def test_hostile_names_stay_text(opened):
    page = await opened(await rendered(hostile_report))
    await page.click(".node.blocks")
    assert HOSTILE in await page.inner_text("#why")
    assert HOSTILE in await page.inner_text("#groups .object")
    assert (await page.locator("img").count(), await page.locator("script").count()) == (0, 1)


async def test_the_policy_stops_a_script_that_is_not_ours(opened, example):
    page = await opened(example.replace("<main>", "<main><script>document.title = 'run'</script>"))
    assert await page.title() != "run"
    assert "Content Security Policy" in opened.faults.pop()


async def test_no_findings(opened):
    page = await opened(await rendered(sound_report))
    assert (await page.inner_text("h1")).startswith("Ready")
    await page.click(".node.ok")
    assert "its pods come back" in await page.inner_text("#why")
    assert await page.locator(".action").count() == 0


async def test_the_largest_cluster(opened):
    """`make bench` times it."""
    html = await rendered(lambda: large_report(nodes=5000, actions=5000))
    assert len(html.encode()) < 5_000_000
    page = await opened(html)
    await page.locator(".node").last.click()
    assert (await page.locator(".node").count(), "will not drain" in await page.inner_text("#why")) == (
        5000,
        True,
    )
