"""What the tables' routes take and give."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field

from briscola.game.documents import folded
from briscola.game.errors import BriscolaError
from briscola.server.schemas import Body, GameRecord, Level
from briscola.tables.table import MOST_SEATS

Count = Annotated[int, Field(ge=0, lt=2**31)]
Place = Annotated[int, Field(ge=0, lt=MOST_SEATS)]
Name = Annotated[str | None, Field(description="At most 20 characters.")]
SeatKind = Annotated[Literal["person", Level], BeforeValidator(folded)]
ReactionName = Literal["hello", "well_played", "lucky", "oops", "thanks", "good_game"]


class TableBody(Body):
    """An empty body has no fields. It is in UTF-8, since a name is too short to tell its encoding by."""

    @classmethod
    def read(cls, data: bytes | str) -> Self:
        try:
            return super().read((data if isinstance(data, str) else data.decode()).strip() or "{}")
        except UnicodeDecodeError:
            raise BriscolaError("the request body is not text in UTF-8") from None


class NewTable(TableBody):
    rules: str = "briscola"
    seats: list[SeatKind] = Field(examples=[["person", "champion"]])
    name: Name = None
    match: int | None = Field(default=1, ge=1, le=9, description="The wins that take the match.")
    series: Literal[5, 10] | None = Field(default=None, description="For chiamata: its games, by default five.")


class Join(TableBody):
    name: Name = None
    seat: Place | None = None


class Link(TableBody):
    link: str = Field(max_length=300, pattern="^https?://[!-~]+$")


class TableMove(TableBody):
    step: Count
    move: str


class NewSeat(TableBody):
    seat: Place


class Start(TableBody):
    level: Annotated[Level, BeforeValidator(folded)]


class Next(TableBody):
    number: Count


class Reacting(TableBody):
    reaction: ReactionName


class Absentee(TableBody):
    place: Place


class Seated(BaseModel):
    seat: int
    key: str


class Opened(Seated):
    table: str


class QrCode(BaseModel):
    rows: list[str] = Field(description="A 1 is a dark module. There is no margin.")


class LatestReaction(BaseModel):
    id: int
    name: ReactionName


class Successor(BaseModel):
    name: str | None


class PlayerState(BaseModel):
    place: int
    taken: bool
    open: bool = Field(description="Whether `join` may take it: it is empty, or freed.")
    name: str | None
    level: Level | None = Field(description="Null for a person.")
    away: bool
    replaceable: bool
    freeable: bool
    stand_in: bool
    successor: Successor | None = Field(description="Who has this place from the next game.")
    ready: bool
    reaction: LatestReaction | None


class Score(BaseModel):
    target: int
    wins: list[int] = Field(description="By side in this game.")
    draws: int
    winner: int | None


class SeriesScore(BaseModel):
    games: int
    scores: list[list[int]] = Field(description="For each finished game, its game points by seat in this game.")
    totals: list[int]
    winners: list[int] | None = Field(description="The seats with the highest total, once the series is over.")


class ChiamataStanding(BaseModel):
    phase: Literal["auction", "call", "play", "over"]
    movers: list[int] = Field(description="The seat that made each move.")
    passed: list[int]
    bid: str | None
    caller: int | None
    target: int
    stake: int
    called: str | None
    partner: int | None = Field(description="Null until this seat holds the called card, or has seen it played.")
    revealed: bool
    returns: list[int] | None


class TableRecord(GameRecord):
    players: list[str] = Field(description="Names, by seat.")
    stand_in: list[int] = Field(description="Which of the moves BriscolAI made for a person.")


class Invitation(BaseModel):
    rules: str
    started: bool
    match: Score | None = Field(description="Null in chiamata.")
    series: SeriesScore | None = Field(default=None, description="Only in chiamata.")
    players: list[PlayerState] = Field(description="By seat in this game.")


class TableState(Invitation):
    """One seat's view of a table."""

    number: int
    step: int
    version: int
    place: int
    seat: int
    playing: bool = Field(description="False before the start, and for a newcomer until the next game.")
    turn: int | None
    hand: list[str]
    briscola: str | None
    moves: list[str]
    partner: list[str] | None
    legal: list[str]
    points: list[int]
    chiamata: ChiamataStanding | None = Field(default=None, description="Only in chiamata, and while playing.")
    finished: bool
    commitment: str = Field(description="The SHA-256 of the salt, a space, and the deal's cards joined by spaces.")
    salt: str | None = Field(default=None, description="Only once finished.")
    game: TableRecord | None = Field(default=None, description="Only once finished.")


class FinishedGames(BaseModel):
    games: list[dict[str, Any]] = Field(description="Records, each with `player_seat`, `salt` and `commitment`.")
