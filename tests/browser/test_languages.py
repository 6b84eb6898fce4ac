"""English, Italian and Spanish."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from reference import DECK, Reference, random_game

import briscola
from browser.tab import link_to

WEB = Path(briscola.__file__).parent / "web"
# Names, notation and words that two languages really share.
SHARED = re.compile(
    r"setting\.lang\.|suit\.table\.|index\.A|game\.(name|briscola$|brisca$)|deck\.line|setting\.level\.club|setting\.pace\.normal|seat\."
)
ALL_TEXT = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [document.title];
    while (walker.nextNode()) texts.push(walker.currentNode.data.trim());
    return [...texts, ...[...document.querySelectorAll("[aria-label]")].map((node) => node.getAttribute("aria-label"))];
}"""


@pytest.fixture(scope="module")
def strings(run_js):
    """The page's words, with those of every feature."""
    for feature in (WEB / "js" / "lang").glob("*/index.js"):
        run_js(f"lang/{feature.parent.name}/index", "() => null")
    return run_js("lang/index", "(lang) => lang.LANGUAGES")


def shape(text):
    return sorted(re.findall(r"\{\w+\}|\n", text))


@pytest.mark.parametrize("language", ["it", "es"])
def test_no_string_is_missing_or_left_in_english(strings, language):
    english, other = strings["en"], strings[language]
    assert {key: shape(text) for key, text in other.items()} == {key: shape(text) for key, text in english.items()}
    assert all(other.values())
    assert [key for key in english if other[key] == english[key] and not SHARED.match(key)] == []


def test_every_key_that_the_markup_names_exists(strings):
    markup = "".join(path.read_text() for path in WEB.rglob("*.html"))
    keys = set(re.findall(r'data-(?:text|label)="([^"]+)"', markup))
    assert len(keys) > 20
    assert keys <= set(strings["en"])


@pytest.mark.parametrize(
    ("query", "locale", "language", "title", "line", "indices", "knight"),
    [
        ("", "de-DE", "en", "Briscola", "Briscola: Bastoni", "A J N K", "Knight of coins"),
        ("", "it-CH", "it", "Briscola", "Briscola: Bastoni", "A F C R", "Cavallo di denari"),
        ("?lang=es", "it-IT", "es", "Brisca", "Triunfo: Bastos", "1 10 11 12", "Caballo de oros"),
    ],
)
def test_each_language_from_the_deal_to_the_review(
    open_tab, strings, query, locale, language, title, line, indices, knight
):
    top = ["Ad", "2d", "Jd", "3d", "Nd", "4d"]
    deal = top + [card for card in DECK if card not in top]
    tab = open_tab(f"/{query}{link_to(Reference(deal))}", locale=locale)
    tab.wait()
    expect(tab["html"]).to_have_attribute("lang", language)
    expect(tab[".bar h1"]).to_have_text(title)
    expect(tab["#deck-line"]).to_have_text(line)
    expect(tab["#trumps"]).to_have_text("Trumps are clubs" if language == "en" else "")  # the suit is named once
    expect(tab[":is(#card-Ad, #card-Jd, #card-Nd, #card-Kd) .index:not([transform])"]).to_have_text(indices.split())
    expect(tab["#hand .place"].last).to_have_accessible_name(knight)
    tab["#open-help"].click()
    expect(tab["#help h3"].last).to_have_text(strings[language]["help.sent.title"])
    tab.close_dialog()

    tab.page.goto(f"/{query}{link_to(random_game(1))}")
    tab.reuse_reviews()
    tab["#ask-review"].click()
    tab[".jump"].first.click()
    texts = set(tab.page.evaluate(ALL_TEXT))
    tab.page.goto(f"/record{query}")
    expect(tab["h1"]).to_have_text(strings[language]["record.title"])
    texts |= set(tab.page.evaluate(ALL_TEXT))
    assert not [text for text in texts if re.search(r"\b(undefined|NaN|null)\b|\{\w+\}", text)]
    assert not texts & (set(strings["en"].values()) - set(strings[language].values()))


def test_spanish_joins_two_names_by_their_sound(run_js):
    script = """async ({ sideName }, names) => {
        const { setLanguage } = await import("/js/lang/index.js");
        const company = { seat: 0, onlooker: true, players: names.map((name) => ({ name })) };
        setLanguage("es");
        const sides = [sideName(company, 0), sideName(company, 1)];
        setLanguage("en");
        return sides;
    }"""
    assert run_js("view/names", script, ["Ana", "Luis", "Isabel", "Marta"]) == ["Ana e Isabel", "Luis y Marta"]
