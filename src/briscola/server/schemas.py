"""What the routes take and give."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from briscola.game.documents import read_json
from briscola.game.errors import BriscolaError, quoted
from briscola.game.rules import CHIAMATA, RULE_SETS, TOTAL_POINTS, is_chiamata

Level = Literal["beginner", "club", "expert", "champion"]
Leader = Literal["player", "ai"]
Points = Annotated[int, Field(ge=0, le=TOTAL_POINTS)]


class Body(BaseModel):
    """A request's body: these fields, of these types, and no others."""

    model_config = ConfigDict(strict=True, extra="forbid")

    @classmethod
    def read(cls, data: bytes | str) -> Self:
        """Read JSON within the limits on size and nesting. A fault raises `BriscolaError` with its cause."""
        document = read_json(data, "the request body")
        if not isinstance(document, dict):
            raise BriscolaError(f"the request body must be a JSON object, not {quoted(document)}")
        if unknown := [key for key in document if key not in cls.model_fields]:
            raise BriscolaError(f"unknown field {quoted(unknown[0])}: the fields are {', '.join(cls.model_fields)}")
        try:
            return cls.model_validate(document)
        except ValidationError as error:
            raise BriscolaError("; ".join(map(_in_words, error.errors()[:3]))) from None


def _in_words(fault: Any) -> str:
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    if fault["type"] == "missing":
        return f"{fault['loc'][0]} is missing"
    return f"{fault['loc'][0]}: {fault['msg'].replace('Input ', '', 1)}, not {quoted(fault['input'])}"


class Position(Body):
    """The view of the seat to move. Cards may be in any spelling."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"hand": ["Ad", "3c", "7b"], "briscola": "Ks", "moves": ["4d", "Jd"]}]}
    )

    hand: list[str] = Field(description="The mover's own cards.")
    briscola: str | None = Field(default=None, description="The card that was dealt face up. Only chiamata has none.")
    moves: list[str] = Field(default=[], description="Every card, exchange, bid and call so far, in order.")
    rules: str = Field(default="briscola", examples=[*RULE_SETS, CHIAMATA])
    partner: list[str] | None = Field(default=None, description="In pairs, the partner's hand once the deck is empty.")
    level: Level | None = Field(default=None, description="Without one, the strongest. Advice ignores it.")

    @field_validator("level", mode="before")
    @classmethod
    def _in_any_case(cls, level: Any) -> Any:
        return level.strip().lower() if isinstance(level, str) else level

    @model_validator(mode="after")
    def _fits_its_rules(self) -> Self:
        if not is_chiamata(self.rules) and self.briscola is None:
            raise ValueError("briscola is missing")
        if is_chiamata(self.rules) and (self.briscola is not None or self.partner):
            raise ValueError(f"{CHIAMATA} takes no briscola and no partner: the call, among the moves, says trumps")
        return self


class Result(Body):
    """All that the page reports of a finished game. The points add up to 120."""

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"player_points": 53, "ai_points": 67, "first_leader": "ai", "show_hand": False, "tab": 1}]
        }
    )

    player_points: Points
    ai_points: Points
    first_leader: Leader
    show_hand: bool
    tab: int = Field(ge=0, le=2**53 - 1, description="A random number, made when the tab loaded.")

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if (total := self.player_points + self.ai_points) != TOTAL_POINTS:
            raise ValueError(f"player_points and ai_points must add up to {TOTAL_POINTS}, not {total}")
        return self


class GameRecord(BaseModel):
    """A game, finished or not. Unknown keys are ignored."""

    format: Literal["briscola-game"]
    version: Literal[1]
    rules: str = "briscola"
    deal: list[str] | str
    moves: list[str] | str


class Match(BaseModel):
    games: list[dict[str, Any]] = Field(description="Finished game records, each with an optional `player_seat`.")


class CardPlayed(BaseModel):
    card: str


class CardExchanged(BaseModel):
    exchange: str = Field(description="The card given for the face-up one. The same seat then moves again.")


class ChiamataMoveMade(BaseModel):
    move: str = Field(description="In chiamata: `pass`, a bid such as `bid:K`, a call such as `call:Kd`, or a card.")


MoveMade = CardPlayed | CardExchanged | ChiamataMoveMade


class Chance(BaseModel):
    card: str
    chance: float = Field(description="The mover's expected score after this card, from 0 to 1.")
    outcome: Literal["win", "draw", "loss"] | None = Field(description="Where the best play makes it certain.")


class Why(BaseModel):
    code: str
    card: str
    best: str
    points: int
    odds: float | None
    text: str = Field(description="The reason in English.")
    recommends: bool = Field(description="False when no card would change the result.")


class Advice(BaseModel):
    best: str
    exact: bool
    why: Why
    cards: list[Chance] = Field(description="Best first.")


class MoveWorth(BaseModel):
    move: str
    points: float = Field(description="The game points that the mover can expect after it.")
    chance: float = Field(description="That the mover's side wins, from 0 to 1.")
    margin: float = Field(description="Half the 95% interval of its gap to the best move.")


class ChiamataWorths(BaseModel):
    best: str
    moves: list[MoveWorth] = Field(description="Best first: every card or call, but only the likeliest bids.")
    suspicions: list[float] | None = Field(description="By seat, its chance of being the partner. Null until the call.")


class Tally(BaseModel):
    """Games against people, from BriscolAI's side."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    games: int = 0
    ai_wins: int = 0
    draws: int = 0
    ai_losses: int = 0
    tabs: int = 0
    score: float | None = Field(default=None, description="From 0 to 1; a draw counts a half. Null with no games.")
    interval: tuple[float, float] | None = Field(default=None, description="95%, with each tab's games as one group.")


class Record(Tally):
    """The games without Show hand, the same games split in two ways, and the Show hand games apart."""

    by_leader: dict[Leader, Tally]
    show_hand: Tally
    by_opponent: dict[str, Tally]


class Config(BaseModel):
    analysis: bool = Field(description="Whether advice and review are served.")
    local_ending: bool = Field(
        description="Whether a page may play BriscolAI's last three tricks with an exact solver of its own."
    )
    rules: list[str] = Field(description="The rule sets that BriscolAI plays here.")
    tables: bool = Field(description="Whether live tables are served.")
    house_deck: bool = Field(description="Whether the page is offered the operator's own pictures of cards.")
    ready: bool = Field(description="False while the engine is starting. Requests that need it wait until then.")


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class Problem(BaseModel):
    detail: str = Field(description="The cause, in words.")
    code: str = Field(default="", description="The kind of cause, which stays the same from release to release.")
    row: int | None = Field(default=None, description="Where a scoresheet's table could not be read.")
    games: list[dict[str, str | int | None]] | None = Field(
        default=None, description="The `tab` and first `row` of each game, for a file that holds several."
    )
