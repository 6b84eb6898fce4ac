"""Matches: what counts, and what each way of changing or leaving one does."""

from playwright.sync_api import expect
from reference import random_game

from browser.tab import link_to, near_the_end, record_of

# Seat 0 is to lead the last trick.
LEADING = next(game for seed in range(100) if (game := random_game(seed, 38)).seat == 0)


def standing(tab):
    """The games won by each side and the games needed, as the plates show them."""
    tab.wait()
    return tab["#you-wins .won"].count(), tab["#their-wins .won"].count(), tab["#you-wins span"].count()


def forfeit(tab):
    tab.wait()
    tab["#new-game"].click()
    expect(tab["#message"]).to_contain_text("counts as a loss in the match")
    tab.page.get_by_role("button", name="Forfeit").click()
    expect(tab["#tally"]).to_be_visible()


def test_a_match_alternates_the_lead_and_lower_levels_send_no_result(open_tab):
    tab = open_tab("/?match=2&level=club")
    wins, games = {"You win": 0, "BriscolAI wins": 0, "A draw": 0}, 0
    while True:
        tab.wait()
        assert len(tab.cards("#trick")) == games % 2
        tab.finish()
        games += 1
        wins[tab["#result-title"].inner_text()] += 1
        yours, theirs = wins["You win"], wins["BriscolAI wins"]
        expect(tab["#tally"]).to_contain_text(f"This tab{yours} W · {wins['A draw']} D · {theirs} L")
        expect(tab["#their-wins .won"]).to_have_count(theirs)
        if 2 in (yours, theirs):
            break
        expect(tab["#result-match"]).to_have_text(f"Match {yours}–{theirs}, first to 2")
        tab.page.get_by_role("button", name="Next game").click()
    expect(tab["#result-match"]).to_contain_text("You win the match" if yours == 2 else "BriscolAI wins the match")
    expect(tab["#result-report"]).to_contain_text("only Champion games count")
    tab.page.get_by_role("button", name="New match").click()
    expect(tab[".wins .won"]).to_have_count(0)
    expect(tab["#tally"]).to_contain_text(f"This tab{yours} W · {wins['A draw']} D · {theirs} L")
    assert {move["level"] for move in tab.sent("/api/move")} == {"club"}
    assert tab.sent("/api/results") == []


def test_leaving_a_game_forfeits_it_and_passes_the_lead(open_tab):
    tab = open_tab("/?match=2&level=expert")
    assert (standing(tab), tab.cards("#trick")) == ((0, 0, 2), [])
    forfeit(tab)
    assert (standing(tab), len(tab.cards("#trick"))) == ((0, 1, 2), 1)

    tab.page.evaluate(f"location.hash = '{link_to(random_game(1, 0))}'")
    tab.page.get_by_role("button", name="Forfeit").click()
    expect(tab["#message[open]"]).to_contain_text("BriscolAI wins the match 2–0")
    expect(tab["#tally"]).to_contain_text("2 L")


def test_a_longer_match_keeps_its_score(open_tab):
    tab = open_tab("/?match=2&level=expert")
    forfeit(tab)
    tab.choose(match="3")
    assert standing(tab) == (0, 1, 3)
    tab.choose(match="2")
    assert standing(tab) == (0, 1, 2)


def test_a_change_that_would_end_the_match_asks_first(open_tab):
    tab = open_tab("/?match=2&level=expert")
    forfeit(tab)
    tab["#open-settings"].click()
    single = tab["#settings [name=match][value='1']"]
    single.click()
    expect(tab["#message"]).to_contain_text("It stands at 0–1")
    tab.page.get_by_role("button", name="Keep playing").click()
    expect(tab["#settings [name=match][value='2']"]).to_be_checked()
    assert standing(tab) == (0, 1, 2)
    single.click()
    tab.page.get_by_role("button", name="End the match").click()
    expect(tab["#their-wins"]).to_be_hidden()
    assert "match" not in tab.page.url


def test_a_replayed_deal_stays_outside_the_match(open_tab):
    tab = open_tab("/?match=2&level=expert", entry=near_the_end(LEADING, target=2, level="expert"))
    tab.finish()
    before, tally = standing(tab), tab["#tally"].inner_text()
    tab["#same-deal"].click()
    expect(tab["#status-note"]).to_contain_text("doesn’t count in the match")
    tab.finish()
    expect(tab["#result-match"]).to_have_text(f"The match still stands at {before[0]}–{before[1]}")
    tab.page.get_by_role("button", name="Next game").click()
    assert (standing(tab), tab["#tally"].inner_text(), len(tab.cards("#trick"))) == (before, tally, 1)


def test_forty_cards_played_is_a_finished_game(open_tab):
    tab = open_tab("/?match=2", entry=near_the_end(random_game(1, 38), target=2))
    tab.hold_trick()
    tab["#new-game"].click()
    expect(tab["#deck-count"]).to_have_text("34")
    expect(tab["#message"]).to_be_hidden()
    [result] = tab.sent("/api/results")
    assert standing(tab) == (result["player_points"] > 60, result["ai_points"] > 60, 2)
    expect(tab["#tally"]).to_be_visible()


def test_single_games_are_no_way_out_of_a_matchs_first_game(open_tab):
    tab = open_tab("/?match=2&level=expert")
    tab.wait()
    tab.open_file(record_of(random_game(1)))
    expect(tab["#message-title"]).to_have_text("Forfeit this game?")
    tab.close_dialog()
    tab.choose(match="1")
    forfeit(tab)
    tab.choose(match="2")
    assert standing(tab) == (0, 1, 2)


def test_an_opened_game_leaves_the_match_its_level(open_tab):
    tab = open_tab("/?match=2&level=expert", entry=near_the_end(LEADING, target=2, level="expert"))
    tab.finish()
    tab.open_file(record_of(random_game(1), level="beginner"))
    expect(tab["#level"]).to_have_text("Beginner")
    tab.page.reload()
    tab.page.get_by_role("button", name="Next game").click()
    tab.wait()
    assert [move["level"] for move in tab.sent("/api/move")] == ["expert"]


def test_the_forfeit_question_goes_when_the_game_ends_behind_it(open_tab):
    tab = open_tab("/?match=2&level=expert", entry=near_the_end(LEADING, target=2, level="expert"))
    tab.wait()
    tab["#new-game"].click()
    expect(tab["#message[open]"]).to_contain_text("stands at 0–0")
    tab.finish()
    expect(tab["#message"]).to_be_hidden()
    expect(tab["#result-match"]).to_contain_text("Match")
