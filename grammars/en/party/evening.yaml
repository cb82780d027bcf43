# Questions about the evening, and how much the host talks.

intents:
  most_wins:
    kind: question
    say:
      - (who|who's|who has) won [the] most [games|often] [tonight|today|so far]
      - (who has|who's got) [the] most wins [tonight|today|so far]
      - (who's|who is) (tonight's champion|the champion tonight|the best tonight)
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
