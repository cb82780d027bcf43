"""The party's machine. A game knows nothing of it, not even of pause."""

from host.games import all_games
from host.machine import TABLE_SILENT, TIMEOUT, Row, says
from host.party import aside, commands, evening, guidance, names, seating, undo
from host.party.state import Phase, State

IDLE, CHOOSING, SEATING, PLAYING, PAUSED, ASLEEP = Phase
AWAKE = (IDLE, CHOOSING, SEATING, PLAYING, PAUSED)
LOBBY = (IDLE, CHOOSING)
AT_TABLE = (PLAYING, PAUSED)
ROSTER = ("join", "leave", "unseat", "rename_player")
OF_A_GAME = ("undo", "redo", "score", "what_was_noted", "pause", "end")
UNDO = ("undo", "confess")  # « Je me suis trompé » is an undo, unless the game has a row for it.

OPENED, REOPENED = "host_opened", commands.REOPENED
WOKEN, BACK_TO_SLEEP, SOUND_LOST = "host_woken", "back_to_sleep", "sound_lost"


ROWS: list[Row[State]] = [
    # Start-up
    *(Row(on, [IDLE], None, seating.open_table, when=seating.is_given_a_game) for on in (OPENED, REOPENED)),
    *(Row(on, [IDLE], SEATING, seating.take_up, when=seating.is_under_way) for on in (OPENED, REOPENED)),
    Row(OPENED, [IDLE], PAUSED, aside.offer, when=commands.is_unfinished),
    Row(REOPENED, [IDLE], PAUSED, aside.reopen, when=commands.is_unfinished),
    *(Row(on, [IDLE], CHOOSING, commands.greet) for on in (OPENED, REOPENED)),
    Row(aside.DECLINED, [PAUSED], CHOOSING, aside.decline),
    # Choosing
    Row("games", AWAKE, None, seating.list_games, when=seating.may_change_game),
    Row("start", LOBBY, None, seating.list_games, when=commands.is_not_playing),
    Row(seating.WANTS_GAME, LOBBY, CHOOSING),
    Row(seating.WANTS_GAME, AT_TABLE, CHOOSING, when=commands.is_not_playing),
    Row("choose", AWAKE, None, seating.choose, when=seating.may_change_game),
    Row("game_named", AWAKE, None, seating.choose, when=seating.names_a_game),
    *(
        Row(intent, AWAKE, None, opener, when=seating.may_change_game)
        for game in all_games().values()
        for intent, opener in game.openers.items()
    ),
    Row("rematch", [*LOBBY, *AT_TABLE], None, seating.rematch, when=seating.may_change_game),
    Row(seating.GAME_CHOSEN, AWAKE, SEATING),
    # Seating
    *(Row(on, AWAKE, None, seating.change_next_table, when=commands.is_over, needs_name=True) for on in ROSTER),
    *(Row(intent, LOBBY, CHOOSING, seating.keep_names) for intent in ("introduce", "join")),
    *(Row(intent, [SEATING], None, names.seat) for intent in ("introduce", "bare_names", "join", "players")),
    Row("seat_teams", [SEATING, *AT_TABLE], None, names.seat_teams),
    Row("introduce", AT_TABLE, None, names.seat, when=commands.is_unfinished, needs_name=True),
    Row("join", AT_TABLE, None, names.seat, when=commands.is_unfinished),
    Row("rename", [SEATING], None, names.replace_last, when=names.someone_is_seated),
    Row("rename", [SEATING], None, names.seat),
    *(Row(trigger, [SEATING], None, names.miss) for trigger in ("unclear_name", names.NAME_REFUSED)),
    Row("no", [SEATING], None, names.take_back_last, when=names.follows_a_welcome),
    Row("no", [SEATING], None, seating.close_table, when=seating.is_asked_for_others),
    Row(seating.OTHER_PLAYERS, [SEATING], None, seating.start_over),
    Row("rename_player", [SEATING], None, names.rename, when=names.renames_someone_else),
    Row("rename_player", AT_TABLE, None, names.rename, when=commands.is_unfinished, needs_name=True),
    Row(names.SAME_PERSON, AWAKE, None, names.rename_in_earlier_games),
    Row("spell", [SEATING], None, names.spell),
    *(Row(intent, [SEATING], None, seating.unseat) for intent in ("leave", "unseat")),
    Row("leave", AT_TABLE, None, seating.unseat, when=commands.is_unfinished),
    Row("unseat", AT_TABLE, None, seating.unseat, when=commands.is_unfinished, needs_name=True),
    Row("usual", [*LOBBY, SEATING], None, seating.seat_usual),
    Row("seated", [SEATING], None, seating.close_table),
    Row("start", [SEATING], None, seating.close_table_and_start, when=seating.speaks_for_everyone),
    Row("start", [SEATING], None, says("party.anyone_else")),
    Row(seating.SEATED, [SEATING], PLAYING),
    Row("end", [CHOOSING, SEATING], IDLE, seating.stop_seating),
    Row(TIMEOUT, [SEATING], None, seating.leave_alone, when=names.someone_is_seated),
    Row(TIMEOUT, [CHOOSING, SEATING, *AT_TABLE], IDLE, seating.abandon),
    # Pause and sleep
    Row("pause", AT_TABLE, PAUSED, commands.pause, when=commands.is_unfinished),
    Row(TABLE_SILENT, [PLAYING], PAUSED, commands.ask_who_is_there),
    Row(SOUND_LOST, [PLAYING], PAUSED, commands.pause, when=commands.is_unfinished),
    Row("resume", [*LOBBY, PAUSED], PLAYING, commands.resume, when=commands.is_unfinished),
    Row("resume", AWAKE, None, aside.resume, when=aside.has_a_game_to_resume),
    Row("resume", [SEATING], None, seating.ask_who_plays),
    Row("start", [*LOBBY, PAUSED], PLAYING, commands.resume, when=commands.is_unfinished),
    Row("resume", [PLAYING], None, says("party.already_playing"), when=commands.is_unfinished, needs_name=True),
    Row("resume", AWAKE, None, says("party.nothing_to_resume"), needs_name=True),
    Row("sleep", AWAKE, ASLEEP, commands.sleep, needs_name=True),
    Row(WOKEN, [ASLEEP], PAUSED, when=commands.is_unfinished),
    Row(WOKEN, [ASLEEP], IDLE),
    Row(BACK_TO_SLEEP, [IDLE, PAUSED], ASLEEP),
    Row("wake", AWAKE, None, commands.pay_attention, needs_name=True),
    # Games put aside
    Row("list_aside", AWAKE, None, aside.tell),
    Row("resume_game", AWAKE, None, aside.resume),
    Row("drop_game", AWAKE, None, aside.drop, needs_name=True),
    # Ending
    Row("end", [IDLE, *AT_TABLE], None, commands.stop, when=commands.is_unfinished, needs_name=True),
    Row(undo.AT_TABLE_AGAIN, AWAKE, PLAYING),
    Row("erase", AWAKE, IDLE, commands.erase, needs_name=True),
    Row(undo.CLEARED, AWAKE, CHOOSING),
    # Anywhere
    *(Row(intent, AWAKE, None, when=undo.is_repeated) for intent in UNDO),
    *(Row(intent, AWAKE, None, undo.undo, when=undo.is_meant) for intent in UNDO),
    Row("redo", AWAKE, None, undo.redo, when=undo.is_meant),
    Row("what_was_noted", AWAKE, None, undo.tell_last_move, when=undo.is_meant),
    Row("score", AWAKE, None, evening.tell_rank, when=evening.asks_for_a_rank),
    Row("score", AWAKE, None, evening.tell_scores, when=commands.has_game),
    Row("score", LOBBY, None, evening.tell_last_scores, when=evening.has_a_last_game, needs_name=True),
    *(Row(on, AWAKE, None, says("party.no_game"), when=commands.is_not_playing, needs_name=True) for on in OF_A_GAME),
    Row("last_winner", AWAKE, None, evening.tell_last_winner),
    Row("most_wins", AWAKE, None, evening.tell_most_wins),
    Row("record", AWAKE, None, evening.tell_record),
    *(Row(intent, AWAKE, None, commands.change_talk) for intent in ("terse", "chatty")),
    Row("repeat", AWAKE, None, commands.repeat),
    Row("help", AWAKE, None, guidance.give_help),
    Row("teach", AWAKE, None, guidance.teach),
    Row("explain", AWAKE, None, guidance.explain),
    *(Row(intent, AWAKE, None, answer) for game in all_games().values() for intent, answer in game.anywhere.items()),
    *(Row(intent, AWAKE, None, commands.change_volume) for intent in ("louder", "softer")),
    Row("set_score", AWAKE, None, says("party.no_set_score"), needs_name=True),
    *(Row(intent, AWAKE, None, says("party.no_pace"), needs_name=True) for intent in ("faster", "slower")),
]
