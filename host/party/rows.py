"""The party's machine. A game knows nothing of it, not even of pause."""

from host.games import all_games
from host.machine import TIMEOUT, Row, says
from host.party import commands, seating
from host.party.state import Phase, State

IDLE, CHOOSING, SEATING, PLAYING, PAUSED, ASLEEP = Phase
AWAKE = (IDLE, CHOOSING, SEATING, PLAYING, PAUSED)
LOBBY = (IDLE, CHOOSING)
AT_TABLE = (PLAYING, PAUSED)

OPENED, REOPENED = "host_opened", "game_reopened"
WOKEN, DOZED = "host_woken", "host_dozed"
TABLE_SILENT, SOUND_LOST = "table_silent", "sound_lost"


ROWS: list[Row[State]] = [
    # Start-up
    Row(OPENED, [IDLE], PAUSED, commands.offer_to_resume, when=commands.is_unfinished),
    Row(OPENED, [IDLE], CHOOSING, commands.greet),
    Row(REOPENED, [IDLE], PAUSED, commands.tell_scores, when=commands.is_unfinished),
    Row(commands.DECLINED, [PAUSED], CHOOSING, commands.ask_which_game),
    # Choosing
    Row("games", AWAKE, None, seating.list_games, when=seating.may_change_game),
    Row("start", LOBBY, None, seating.list_games, when=commands.is_not_playing),
    Row(seating.WANTS_GAME, LOBBY, CHOOSING),
    Row(seating.WANTS_GAME, AT_TABLE, CHOOSING, when=commands.is_not_playing),
    Row("choose", AWAKE, None, seating.choose, when=seating.may_change_game),
    Row("game_named", AWAKE, None, seating.choose, when=seating.names_a_game),
    Row("rematch", [*LOBBY, *AT_TABLE], None, seating.rematch, when=seating.may_change_game),
    Row(seating.GAME_CHOSEN, AWAKE, SEATING),
    # Seating
    Row("introduce", [CHOOSING], None, seating.keep_names),
    Row("introduce", [SEATING], None, seating.seat),
    Row("introduce", AT_TABLE, None, seating.seat, when=commands.is_unfinished, needs_name=True),
    Row("bare_names", [SEATING], None, seating.seat),
    Row("join", [SEATING], None, seating.seat),
    Row("join", AT_TABLE, None, seating.seat, when=commands.is_unfinished),
    Row("join", AT_TABLE, None, seating.seat_for_rematch, when=commands.has_game, needs_name=True),
    Row("rename", [SEATING], None, seating.rename_last, when=seating.someone_is_seated),
    Row("rename", [SEATING], None, seating.seat),
    Row("unclear_name", [SEATING], None, seating.miss_name),
    Row("players", [SEATING], None, seating.seat_again),
    Row("leave", [SEATING], None, seating.unseat),
    Row("unseat", [SEATING], None, seating.unseat),
    Row("leave", AT_TABLE, None, seating.unseat, when=commands.is_unfinished),
    Row("usual", [*LOBBY, SEATING], None, seating.seat_usual),
    Row("seated", [SEATING], None, seating.close_table),
    Row("start", [SEATING], None, seating.close_table_and_start, when=seating.speaks_for_everyone),
    Row("start", [SEATING], None, says("party.anyone_else")),
    Row(seating.SEATED, [SEATING], PLAYING),
    Row("end", [CHOOSING, SEATING], IDLE, commands.stop_seating),
    Row(TIMEOUT, [CHOOSING, SEATING, *AT_TABLE], IDLE, commands.give_up_seating),
    # Pause and sleep
    Row("pause", AT_TABLE, PAUSED, commands.pause, when=commands.is_unfinished),
    Row(TABLE_SILENT, [PLAYING], PAUSED, commands.ask_who_is_there),
    Row(SOUND_LOST, [PLAYING], PAUSED, commands.pause, when=commands.is_unfinished),
    Row("resume", [*LOBBY, SEATING, PAUSED, ASLEEP], PLAYING, commands.resume, when=commands.is_unfinished),
    Row("start", [*LOBBY, PAUSED], PLAYING, commands.resume, when=commands.is_unfinished),
    Row("resume", [PLAYING], None, says("party.already_playing"), when=commands.is_unfinished, needs_name=True),
    Row("resume", AWAKE, None, says("party.nothing_to_resume"), needs_name=True),
    Row("sleep", AWAKE, ASLEEP, commands.sleep, needs_name=True),
    Row(WOKEN, [ASLEEP], PAUSED, when=commands.is_unfinished),
    Row(WOKEN, [ASLEEP], IDLE),
    Row(DOZED, [IDLE, PAUSED], ASLEEP),
    Row("wake", AWAKE, None, commands.pay_attention, needs_name=True),
    # Ending
    Row("end", [IDLE, *AT_TABLE], None, commands.stop, when=commands.is_unfinished, needs_name=True),
    Row(commands.HALTED, [IDLE, PAUSED], PLAYING),
    Row(commands.REVIVED, LOBBY, PLAYING),
    Row("erase", AWAKE, None, commands.erase, needs_name=True),
    Row(commands.ERASED, AWAKE, IDLE),
    # Anywhere
    Row("undo", AWAKE, None, when=commands.repeats_the_last_undo),
    Row("undo", AWAKE, None, commands.undo, when=commands.has_game),
    Row("redo", AWAKE, None, commands.redo, when=commands.has_game),
    Row("score", AWAKE, None, commands.tell_scores, when=commands.has_game),
    Row("what_was_noted", AWAKE, None, commands.tell_last_move, when=commands.has_game),
    *(
        Row(intent, AWAKE, None, commands.refuse_without_game, when=commands.is_not_playing, needs_name=True)
        for intent in ("undo", "redo", "score", "what_was_noted", "pause", "end")
    ),
    Row("last_winner", AWAKE, None, commands.tell_last_winner),
    Row("repeat", AWAKE, None, commands.repeat),
    Row("help", AWAKE, None, commands.give_help),
    Row("teach", AWAKE, None, commands.teach),
    Row("explain", AWAKE, None, commands.explain),
    *(Row(intent, AWAKE, None, answer) for game in all_games().values() for intent, answer in game.anywhere.items()),
    Row("louder", AWAKE, None, commands.change_volume),
    Row("softer", AWAKE, None, commands.change_volume),
    Row("set_score", AWAKE, None, says("party.not_now"), needs_name=True),
    Row("faster", AWAKE, None, says("party.no_pace"), needs_name=True),
    Row("slower", AWAKE, None, says("party.no_pace"), needs_name=True),
]
