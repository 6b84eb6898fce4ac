"""The ring of seats holds a game that the page's rules know nothing of: five seats, eight cards and no deck."""

from playwright.sync_api import expect

from browser.test_screens import LAYOUT_FAULTS, SIZES

DRAW = """async (held) => {
    const [{ session }, { DECK }] = await Promise.all([import("/js/main.js"), import("/js/game/cards.js")]);
    const trick = { leader: 1, cards: ["2d", "Kb", "3s", "7c"], winner: 3, points: 14 };
    const tricks = [1, 2, 3].map((winner) => ({ leader: 0, cards: [DECK[winner + 30]], winner, points: 0 }));
    const seats = [null, "theirs", null, "ours", null].map((side, seat) => ({
        hand: seat === 0 ? held : Array(held.length).fill("??"), side, points: 17 * seat,
    }));
    const players = ["", "Giovanna", "Bruno", "Carla", "Dario"].map((name) => ({ name }));
    players[1].note = "Caller";
    window.played = [];
    session.host({
        scene: () => ({
            id: "five", kind: "five", seat: 0, players, phase: "turn", words: { deck: "Called: the jack of swords" },
            tableau: {
                seats: seats.with(0, { ...seats[0], hand: held.filter((card) => !played.includes(card)) }),
                scoring: "seats", moves: [...played], mover: 0, legal: held, trick, tricks, dealt: true, trump: "s",
                deck: null,
            },
        }),
        play: (card) => { played.push(card); session.update(); },
        next() {},
    });
}"""
HAND = ["Ad", "Kd", "5d", "3c", "Nc", "As", "4s", "Jb"]


def test_five_seats_with_eight_cards_fit_and_play(open_tab):
    tab = open_tab()
    tab.wait()
    tab.page.evaluate(DRAW, HAND)
    spots = ["right", "top-right", "top-left", "left"]
    assert [tab.cards(f"#{spot}-played") for spot in spots] == [["2d"], ["Kb"], ["3s"], ["7c"]]
    assert [tab.cards(f"#{spot}-hand") for spot in spots] == [[""] * 8] * 4
    assert [tab[f"#{spot}-score .unseen"].text_content() for spot in spots] == [
        f"{17 * n} points" for n in (1, 2, 3, 4)
    ]
    expect(tab["#stack"]).to_be_hidden()
    expect(tab["#status-note"]).to_have_text("Carla is winning the trick.")
    for width, height in reversed(SIZES):
        tab.page.set_viewport_size({"width": width, "height": height})
        assert (width, height, tab.page.evaluate(LAYOUT_FAULTS)) == (width, height, [])

    # The cards overlap, and each is played by the part of it that shows.
    tab["#hand .place"].nth(2).click(position={"x": 30, "y": 60})
    tab.page.keyboard.press("7")
    assert tab.page.evaluate("played") == [HAND[2], HAND[7]]
    assert tab.cards("#hand") == HAND[:2] + HAND[3:7]
