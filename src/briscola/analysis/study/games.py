"""What the study's shards play or solve. Shards of one seed share their deals, so the parts can be compared."""

import numpy as np

from briscola.agents.base import pick_cards
from briscola.agents.network import ModelAgent
from briscola.agents.simple import RandomAgent
from briscola.analysis.luck import total_luck
from briscola.analysis.study.choices import Choose, choice_variance
from briscola.analysis.study.plan import CHIAMATA_REPLAYS, DECKS, OTHER_DRAWS, REPLAYS, TRIES
from briscola.arena.entrants import Entrant
from briscola.arena.match import play_pairs
from briscola.arena.play import Cheater, Contestant, Seating, finish, moves_of, play_deals
from briscola.arena.rotation import play_rotations
from briscola.arena.seeding import Shard
from briscola.arena.store import Arrays
from briscola.chiamata.batch import ChiamataTable
from briscola.game.batch import Table, Views
from briscola.game.bits import hand_cards
from briscola.game.cards import SUIT, Ints
from briscola.game.jit import kernel
from briscola.game.rules import BRISCOLA, FACE_UP_PLACE, advance, deck_top, opening, side_of, wins
from briscola.search.outlook import sample_slots
from briscola.solve.deal import point_range, solve_deal

OPENING_CARDS = deck_top(0, BRISCOLA.seats)
CHANCE_CARDS = deck_top(BRISCOLA.last_draw - 1, BRISCOLA.seats)
"""Who gets each of a deal's first 38 cards is pure chance. The last draw holds the face-up card, and is played for."""


def match(shard: Shard, a: Entrant, b: Entrant, rules: str = BRISCOLA.name) -> Arrays:
    """`points` [deals, 2]: a's, from seat 0 and from seat 1."""
    return {"points": play_pairs(shard, a, b, rules=rules)["points"].astype(np.int8)}


def choices(shard: Shard, a: Entrant, b: Entrant, rules: str) -> Arrays:
    """One game on each deal: a's `result` (1, 0 or -1), and the variance of it that the players' `choices` caused.

    The two take turns to lead first.
    """
    deals, sides, rng = shard.deals(), side_of(shard.start + np.arange(shard.size)), shard.rng(4)
    result, variance = np.empty(shard.size, np.int8), np.empty(shard.size)
    for side, entrants in enumerate([(a, b), (b, a)]):
        table, rows = Table(deals[sides == side], rules), sides == side
        choose = _chooser([(entrant.load(int(rng.integers(2**32))), entrant.label) for entrant in entrants])
        by_seat = choice_variance(table, choose, lambda futures: futures.reshuffle(int(rng.integers(1, 2**62))))
        result[rows], variance[rows] = table.returns[:, side], by_seat[:, side]
    return {"result": result, "choices": variance}


def chiamata_match(shard: Shard, one: Entrant, others: Entrant) -> Arrays:
    """`points` [deals, 5]: the game points of `one` among four of the other, from each seat."""
    return {"points": play_rotations(shard, one, others)["points"].astype(np.int8)}


def chiamata_replays(shard: Shard, player: Entrant) -> Arrays:
    """`result` [deals, replays, seats]: the game points of five copies of a player.

    No card is drawn, so a seat's variance over the replays of a deal is all due to the players' `choices`.
    """
    table = ChiamataTable.deal(shard.deals().repeat(CHIAMATA_REPLAYS, axis=0))
    finish(table, Seating([player.load(shard.agent_seed(0))], [player.label], np.zeros_like(table.hands)))
    result = table.returns.reshape(shard.size, CHIAMATA_REPLAYS, -1)
    return {"result": result.astype(np.int8), "choices": result.var(axis=1, ddof=1)}


def ledger(shard: Shard, a: Entrant, b: Entrant) -> Arrays:
    """a's `points` in one game on each deal, and the `cards` term of its ledger. The two take turns to lead first."""
    deals, seats = shard.deals(), side_of(shard.start + np.arange(shard.size))
    points, cards = np.empty(shard.size, np.int8), np.empty(shard.size)
    for seat, (first, second) in enumerate([(a, b), (b, a)]):
        rows = seats == seat
        players = first.load(shard.agent_seed(2 * seat)), second.load(shard.agent_seed(2 * seat + 1))
        table = play_deals(*players, deals[rows], (first.label, second.label))
        luck_of_seat0 = total_luck(deals[rows], table.moves, shard.rng(4 + seat), samples=OTHER_DRAWS)
        points[rows], cards[rows] = table.points[:, seat], -luck_of_seat0 if seat else luck_of_seat0
    return {"points": points, "cards": cards}


def tries(shard: Shard, opponent: Entrant, margin: float) -> Arrays:
    """The points of a player that tries each deal again and again, picking at random among its sound cards.

    `steady` is against the opponent, and `varied` against another such player. Both are [deals, seat, TRIES].
    """
    deals = np.repeat(shard.deals(), TRIES, axis=0)
    sound, steady = _SoundAgent(margin, shard.rng(0)), opponent.load(shard.agent_seed(1))
    leading = play_deals(sound, steady, deals, ("", opponent.label)).points[:, 0]
    following = play_deals(steady, sound, deals, (opponent.label, "")).points[:, 1]
    points = {"steady": np.column_stack([leading, following]), "varied": play_deals(sound, sound, deals).points}
    return {name: by_seat.reshape(-1, TRIES, 2).swapaxes(1, 2).astype(np.int8, "C") for name, by_seat in points.items()}


def self_play(shard: Shard, player: Entrant) -> Arrays:
    """Seat 0's `points`, and how many cards of each kind each seat had in its `opening` hand and `drew` by chance.

    Both are [deals, seat, plain or trump, rank].
    """
    deals = shard.deals()
    first, second = (player.load(shard.agent_seed(seat)) for seat in range(2))
    table = play_deals(first, second, deals, (player.label, player.label))
    opening_hands, drew = (_holdings(deals, table.moves, cards) for cards in (OPENING_CARDS, CHANCE_CARDS))
    return {"points": table.points[:, 0].astype(np.int8), "opening": opening_hands, "drew": drew}


def replays(shard: Shard, a: Entrant, b: Entrant, slip: float) -> Arrays:
    """`points` [openings, DECKS, REPLAYS]: a's. An opening is both hands, the face-up card and who leads."""
    rng = shard.rng(4)
    deals = np.repeat(shard.deals()[:, None], DECKS, axis=1)
    face_down = deals[:, 1:, OPENING_CARDS:FACE_UP_PLACE]
    face_down[:] = rng.permuted(face_down, axis=2)
    seats, points = rng.integers(2, size=shard.size), np.empty((shard.size, DECKS, REPLAYS), np.int8)
    for seat, players in enumerate([(a, b), (b, a)]):
        games = np.repeat(deals[seats == seat].reshape(-1, 40), REPLAYS, axis=0)
        first, second = (_slipping(player, slip, rng) for player in players)
        points[seats == seat] = play_deals(first, second, games).points[:, seat].reshape(-1, DECKS, REPLAYS)
    return {"points": points}


def ranges(shard: Shard) -> Arrays:
    """The `fewest` and `most` points that any play at all gives seat 0."""
    fewest, most = np.array([point_range(deal) for deal in shard.deals()], np.int8).T
    return {"fewest": fewest, "most": most}


def values(shard: Shard) -> Arrays:
    """Seat 0's `points` when every card is open and both play perfectly."""
    return {"points": np.array([solve_deal(deal).points for deal in shard.deals()], np.int8)}


class _SoundAgent(ModelAgent):
    """Picks at random among the cards that the shipped network rates within a margin of its best."""

    def __init__(self, margin: float, rng: np.random.Generator) -> None:
        super().__init__(None)
        self._margin, self._rng = margin, rng

    def slots(self, views: Views) -> Ints:
        values = self.card_values(views)
        sound = values >= values.max(axis=1, keepdims=True) - self._margin
        return sample_slots(sound / sound.sum(axis=1, keepdims=True), self._rng)


def _chooser(sides: list[tuple[Contestant, str]]) -> Choose:
    """Asks each side's player for its moves. Once a game is decided no move matters, so its lowest card will do."""

    def choose(table: Table, rows: Ints) -> Ints:
        moves, movers = hand_cards(table.movers[rows])[:, 0].copy(), side_of(table.board.seat[rows])
        is_open = ~wins(table.points[rows]).any(axis=1)
        for side, (player, name) in enumerate(sides):
            if (its := is_open & (movers == side)).any():
                moves[its] = moves_of(player, name, table, rows[its], table.views(rows[its]))
        return moves

    return choose


def _slipping(entrant: Entrant, slip: float, rng: np.random.Generator) -> Cheater:
    """A player that now and then picks at random. Only an entrant that cheats anyway is shown the other hand."""
    player, careless = entrant.load(int(rng.integers(2**32))), RandomAgent(int(rng.integers(2**32)))

    def pick(views: Views, others: Ints) -> Ints:
        cards = player.peek(views, others) if isinstance(player, Cheater) else pick_cards(player, views, entrant.label)
        return np.where(rng.random(len(views)) < slip, careless.pick(views), cards)

    return Cheater(pick)


@kernel
def _holdings(deals: Ints, moves: Ints, cards: int) -> np.ndarray:
    """Who played each of a deal's first `cards` cards, and so had held it, counted by kind."""
    counts = np.zeros((len(deals), 2, 2, 10), np.int8)
    for row in range(len(deals)):
        board, counted = opening(deals[row, FACE_UP_PLACE]), 0
        for card in deals[row, :cards]:
            counted |= 1 << card
        for card in moves[row]:
            counts[row, board.seat, int(SUIT[card] == SUIT[board.briscola]), card % 10] += (counted >> card) & 1
            board = advance(board, card)
    return counts
