# Unfinished games, which wait until they are asked for.

rules:
  a_game: "[the|our|my|that|yesterday's] [game of] ({game}|{title}) [game]"
  left_aside: (unfinished|in progress|on hold|waiting|paused|saved|(put|set) aside|left to finish|open)

intents:
  resume_game:
    kind: order
    say: ["[<can_you>|<we_want>] (resume|continue [with]|carry on with|finish|pick up|reopen|[go|get] back to) <a_game>"]
    examples: [resume Kartatrou, let's go back to our game of Kartatrou]
  list_aside:
    kind: question
    say:
      - (which|what) [<left_aside>] games (are [there]|do we have|have we got|can we resume) [<left_aside>]
      - (list|<tell_us>|are there|do we have) [the|our|any] (<left_aside> games|games <left_aside>)
      - what (can we resume|haven't we finished)
    examples: [which games are unfinished, list the unfinished games, what can we resume]
  drop_game:
    kind: order
    say: ["[<can_you>|<we_want>] (drop|abandon|forget [about]|delete|discard|scrap|give up on) <a_game>"]
    examples: [forget the game of Kartatrou]

lines:
  confirm_aside: Shall I put this game aside?
  aside:
    zero: I have nothing put aside.
    one: "One game is waiting: {games}."
    other: "Several games are waiting: {games:commas}."
  aside_more:
    one: And an older one.
    other: And {count} older ones.
  short_game: "{game}, with {players}"
  back_to: Here's how your game of {game} stands.
  unsure_resume_game: Is it your old game of {game} that you want?
  confirm_drop: Are you sure you will never get to the end of {game}?
  unsure_drop_game: Are you sure that game of {game} will never be finished?
  dropped: All right, I won't bring it up again.
  move_drop: the dropping of {game}
  was_seating: We were getting ready for {game}.
