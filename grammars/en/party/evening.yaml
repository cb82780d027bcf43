# Questions about the evening, and how much the host talks.

rules:
  among: "[(at|in|of) <a_game>] [{tonight}|so far|overall]"

lists:
  tonight:
    tonight: (tonight|today|tonight's)

intents:
  most_wins:
    kind: question
    say:
      - (who|who's|who has) won [the] most [games|often] <among>
      - (who has|who's got) [the] most wins <among>
      - (who's|who is) ({tonight} champion|the (champion|best) {tonight})
    examples: [who has won the most games, who's got the most wins, who is tonight's champion]
  record:
    kind: question
    say:
      - (what's|what is|tell (me|us)|who (has|holds)) the (record|best score|high score) [to beat|ever] [(for|in|at) {game}]
    examples: [what's the record]
  terse:
    kind: order
    say:
      - "[<can_you>] (talk less|be brief|keep it short|be less chatty)"
      - (you talk too much|(no|less|stop the|cut the) (commentary|comments|jokes|chatter)|just the facts)
    examples: [talk less, no commentary]
  chatty:
    kind: order
    say: ["[<can_you>] (talk (more|normally)|be more chatty|bring back the commentary)"]
    examples: [talk more]
