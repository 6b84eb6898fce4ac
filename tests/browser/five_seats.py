"""A scene of five seats with eight cards each and no deck, drawn with the page's own code."""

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


def host(tab):
    tab.wait()
    tab.page.evaluate(DRAW, HAND)
