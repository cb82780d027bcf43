topics:
  but:
    ask: how do (we|you|I) win
    answer: The first to lay every card and give the right total wins.
