"""A deal of tarot, gathered from one sentence or several. The host asks for what it lacks."""

from copy import deepcopy
from dataclasses import replace

from grammars.parsing.reading import Reading
from grammars.replies import Line, line
from host.games.ardoise import ending
from host.games.ardoise.asking import SAME_DEAL, STILL_COUNTING, confirm
from host.games.ardoise.entries import check_whole, incomplete
from host.games.ardoise.state import Round, Sheet
from host.games.ardoise.tarot_deal import CARD_POINTS, NEEDED, WITH_PARTNER, TarotDeal
from host.games.ardoise.writing import read_back, round_named
from host.machine import Move, QuestionError, RefusalError

FACTS = ("taker", "contract", "bouts", "points", "their_points", "gap")
BONUSES = ("petit", "petit_by", "poignee", "chelem")
ROLES = ("taker", "partner", "petit_by")
ANSWERS = {"taker": "players", "partner": "players", "petit": "players", "bouts": "nameless", "points": "nameless"}


def lacking(game: Sheet) -> str | None:
    return game.board.draft.lacks(len(game.seats)) if game.board.draft else None


def _has_a_last_deal(game: Sheet) -> bool:
    return bool(game.rounds) and game.rounds[-1].tarot is not None


def is_about_a_deal(game: Sheet, move: Move) -> bool:
    """Overheard, « garde » alone is a bid."""
    reading = move.reading
    if game.rules.counting != "tarot":
        return False
    facts = [fact for fact in FACTS if reading.has(fact)]
    if not game.board.draft and facts == ["points"] and not any(map(reading.has, (*BONUSES, "again"))):
        return False  # « Léa, vingt points » is a score like any other.
    is_news = reading.has("taker") or len(facts) + reading.has("named") > 1 or (move.addressed and bool(facts))
    return is_news or bool(game.board.draft) or any(map(reading.has, (*BONUSES, "again", "partner")))


def answers(game: Sheet, move: Move) -> bool:
    return ANSWERS.get(lacking(game) or "") == move.reading.intent


def take_answer(game: Sheet, move: Move) -> None:
    what, reading = lacking(game) or "", move.reading
    values = [(slot, value) for slot, value in reading.slots if slot in ("player", "points", "sign", "op", "factor")]
    if len(values) != 1:
        check_whole(reading)
        raise incomplete()
    slots = (("petit_by" if what == "petit" else what, values[0][1]), *(it for it in reading.slots if it not in values))
    tell(game, replace(move, reading=replace(reading, slots=slots)))


def gives_the_points(game: Sheet, move: Move) -> bool:
    """« Léa a fait quarante-neuf », when she is known to have taken."""
    draft, reading = game.board.draft, move.reading
    is_plain = len(reading.numbers("points")) == 1 and not reading.has("sign")
    return draft is not None and draft.points is None and is_plain and reading.texts("player") == [draft.taker]


def corrects_the_deal(game: Sheet, move: Move) -> bool:
    """« Non, cinquante et un », or « non, c'était Hugo »."""
    reading = move.reading
    is_bare = len(reading.numbers("points")) + len(reading.texts("player")) == 1
    is_bare &= not (reading.has("whose") or reading.has("hesitant") or reading.has("round_back"))
    return is_bare and not reading.has("round") and (bool(game.board.draft) or _has_a_last_deal(game))


def take_as_fact(game: Sheet, move: Move) -> None:
    """A sentence that any sheet might hear, as a fact of the deal."""
    reading, deal = move.reading, game.board.draft or game.rounds[-1].tarot
    assert deal is not None
    check_whole(reading)
    fact: tuple[tuple[str, str | int], ...]
    if (number := reading.number("points")) is None:
        holders = {deal.partner: "partner", deal.taker: "taker"}
        roles = [holders[it] for it in reading.texts("wrong") if it in holders] or game.roles_named
        fact = ((roles[0] if roles else "taker", reading.texts("player")[0]),)
        reading = replace(reading, unsure=reading.unsure or (len(roles) != 1 and not move.confirmed))
    elif deal.gap is not None:
        fact = (("made", "no" if deal.gap < 0 else "yes"), ("gap", number))
    elif deal.bouts is not None and number < len(NEEDED):
        fact = (("bouts", number),)
    else:
        fact = (("points", number),)
    tell(game, replace(move, reading=replace(reading, slots=(("again", "yes"), *fact))))


def tell(game: Sheet, move: Move) -> None:
    check_whole(move.reading)
    move = replace(move, reading=_with_roles(game, move.reading))
    deal, goes_on = _deal_meant(game, move)
    poignees = len(deal.poignees)
    _add_facts(game, deal, move.reading)
    if 0 < poignees < len(deal.poignees) and not move.reading.has("again"):
        confirm(move, "ardoise.check_poignee")
    if _has_a_last_deal(game) and deal == game.rounds[-1].tarot and move.began - game.counted_at <= SAME_DEAL:
        confirm(move, "ardoise.check_new_deal")
    if move.reading.unsure:
        raise QuestionError("yes", "ardoise.check_entries", entries=_facts(deal))
    move.record("ardoise.move_deal", joins=goes_on)
    game.roles_named = [role for role in ROLES if move.reading.has(role)]
    if what := deal.lacks(len(game.seats)):
        game.board.draft = deal
        move.say(f"ardoise.ask_{what}")
        return
    if deal.belies_its_chelem() and (goes_on or any(map(move.reading.has, (*FACTS, "chelem")))):
        confirm(move, "ardoise.check_chelem")
    winners, index = game.winners(), len(game.rounds) if deal.round is None else deal.round
    is_new, deal.round = index == len(game.rounds), None
    seated = game.seats if is_new else list(game.rounds[index].cells)
    players = seated if {deal.taker, deal.partner or deal.taker} <= set(seated) and len(seated) > 2 else game.seats
    game.rounds[index : index + 1] = [Round(deal.cells(players), tarot=deal)]
    game.board.draft, game.board.closed, game.last_move = None, game.board.closed and not is_new, None
    game.counted_at = move.ended
    move.say("ardoise.deal", facts=_facts(deal))
    for player, total in game.scores().items():
        if player in players:
            read_back(game, move, (index, player), game.rounds[index].cells[player], total)
    ending.carry_on(game, move, winners, tells_lead=is_new)


def _corrects(reading: Reading) -> bool:
    """In « garde de Léa, deux bouts, non, trois », only a fact of the same sentence is taken back."""
    said = [slot for slot, _ in reading.slots]
    before = set(said[: said.index("again")]) if "again" in said else set()
    is_a_new_deal = {"contract"} <= before and not before.isdisjoint(("bouts", "points", "gap"))
    return "again" in said and not is_a_new_deal


def _with_roles(game: Sheet, reading: Reading) -> Reading:
    """A name with no role is the taker's, and at five the next one is the partner's."""
    names = [it for it in reading.texts("named") if it not in (*reading.texts("taker"), *reading.texts("partner"))]
    if not any(map(reading.has, (*FACTS, "alone", "partner", "again"))):
        return reading
    roles = [role for role in ("taker", "partner")[: 1 + (len(game.seats) == WITH_PARTNER)] if not reading.has(role)]
    if len(names) > len(roles):
        raise incomplete()
    return replace(reading, slots=(*reading.slots, *zip(roles, names, strict=False)))


def _deal_meant(game: Sheet, move: Move) -> tuple[TarotDeal, bool]:
    """The draft, a deal on the sheet, or a new one; and whether it is the draft."""
    reading, draft, index = move.reading, game.board.draft, round_named(game, move.reading)
    is_news = any(map(reading.has, FACTS)) and not _corrects(reading)
    if draft and index is None:
        is_another = reading.has("taker") and draft.taker not in (None, reading.text("taker"))
        if not (is_news and (is_another or (draft.round is not None and reading.has("contract")))):
            return draft, True
    if index is None and not is_news and _has_a_last_deal(game):
        index = len(game.rounds) - 1
        if not reading.has("again") and move.began - game.counted_at > STILL_COUNTING:  # It may announce the next.
            confirm(move, "ardoise.check_last_deal")
    if index is None or index == len(game.rounds):
        return TarotDeal(), False
    is_whole = reading.has("taker") and reading.has("contract")
    if is_whole and is_news:
        confirm(move, "ardoise.check_replace_deal", number=index + 1)
    deal = TarotDeal() if is_whole and is_news else deepcopy(game.rounds[index].tarot) or TarotDeal()
    deal.round = index
    return deal, False


def _add_facts(game: Sheet, deal: TarotDeal, reading: Reading) -> None:
    for fact in (*FACTS, "partner"):
        if len(reading.texts(fact)) > 1 and not reading.has("again"):
            raise incomplete()
    deal.taker, deal.contract = reading.text("taker") or deal.taker, reading.text("contract") or deal.contract
    _add_count(deal, reading)
    if partner := reading.text("partner") or (reading.has("alone") and deal.taker):
        if len(game.seats) != WITH_PARTNER and partner != deal.taker:
            raise RefusalError("ardoise.no_partner")
        deal.partner = partner
    if holder := reading.text("petit_by"):
        is_known = deal.taker is not None and (len(game.seats) != WITH_PARTNER or deal.partner or holder == deal.taker)
        deal.petit = "unknown" if not is_known else "attack" if holder in (deal.taker, deal.partner) else "defence"
    elif petit := reading.text("petit"):
        is_the_takers = petit == "unknown" and reading.has("taker") and not reading.has("side")
        deal.petit = None if petit == "none" else "attack" if is_the_takers else petit
    if deal.petit == "unknown":
        deal.petit = reading.text("side") or deal.petit
    elif reading.has("side"):  # Something is said of a side, and nothing tells what.
        raise incomplete()
    if poignees := [str(size) for slot, size in reading.slots if slot == "poignee"]:
        is_restated = reading.has("again") or reading.has("taker") or "none" in poignees
        deal.poignees = [size for size in (poignees if is_restated else deal.poignees + poignees) if size != "none"]
    if chelem := reading.text("chelem"):
        deal.chelem = (
            None if chelem == "none" else "announced" if (deal.chelem, chelem) == ("announced", "made") else chelem
        )


def _add_count(deal: TarotDeal, reading: Reading) -> None:
    bouts, points, gap = reading.number("bouts"), reading.number("points"), reading.number("gap")
    if bouts is not None and bouts >= len(NEEDED):
        raise RefusalError("ardoise.too_many_bouts", limit=len(NEEDED) - 1)
    if max(points or 0, reading.number("their_points") or 0) > CARD_POINTS or (gap or 0) > max(NEEDED):
        raise RefusalError("ardoise.tarot_limit", limit=CARD_POINTS)
    if (theirs := reading.number("their_points")) is not None:
        if points not in (None, CARD_POINTS - theirs):
            raise incomplete()
        points = CARD_POINTS - theirs
    deal.bouts = deal.bouts if bouts is None else bouts
    if points is not None:
        deal.points, deal.gap = points, None
    is_counted, made = deal.bouts is not None and deal.points is not None, reading.text("made")
    if gap is not None:
        if made == "no" and not gap:
            raise incomplete()
        has_failed = made == "no" if made else reading.has("again") and deal.gap is not None and deal.gap < 0
        gap = -gap if has_failed else gap
        if gap > CARD_POINTS - min(NEEDED):
            raise RefusalError("ardoise.tarot_limit", limit=CARD_POINTS)
        if points is not None and is_counted and gap != deal.margin():
            raise RefusalError("ardoise.count_disagrees")
        deal.points, deal.gap = None, gap
    elif made and (is_counted or deal.gap is not None) and (deal.margin() < 0) != (made == "no"):
        if deal.gap is None or not deal.gap:
            raise RefusalError("ardoise.count_disagrees")
        deal.gap = -deal.gap


def _facts(deal: TarotDeal) -> list[Line]:
    """All that is known of it, in words."""
    facts = [line(f"ardoise.short_{deal.contract}")] if deal.contract else []
    facts += [line("ardoise.short_taker", player=deal.taker)] if deal.taker else []
    facts += [line("ardoise.short_partner", player=deal.partner)] if deal.partner not in (None, deal.taker) else []
    if deal.gap is None:
        facts += [line("ardoise.short_bouts", count=deal.bouts)] if deal.bouts is not None else []
        facts += [line("ardoise.short_points", count=deal.points)] if deal.points is not None else []
    if deal.gap is not None or None not in (deal.bouts, deal.points):
        facts.append(
            line("ardoise.short_made" if deal.margin() >= 0 else "ardoise.short_failed", count=abs(deal.margin()))
        )
    facts += [line(f"ardoise.short_petit_{deal.petit}")] if deal.petit else []
    facts += [line(f"ardoise.short_poignee_{size}") for size in deal.poignees]
    return facts + ([line(f"ardoise.short_chelem_{deal.chelem}")] if deal.chelem else [])
