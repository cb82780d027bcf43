# Troubadour's settings, with their defaults. To change one, copy it into ~/.config/troubadour/config.yaml,
# or pass --config FILE or --set KEY=VALUE.

language: fr        # fr or en
engine: auto        # The recogniser: vosk, parakeet, whisper, or auto (Vosk, joined by Parakeet once that is on disk)
seed: null          # A whole number makes the shuffles repeatable
chatty: true        # false keeps the host to the bare facts, as « parle moins » does
data_dir: null      # Where games are stored; null is ~/.local/share/troubadour

trou:
  reader: host      # host: it reads its own copy of the action cards. table: a person flips the real ones
  judge: table      # table: everyone plays and anyone calls. rotating: one person sits out each round
  rounds: null      # How many rounds; null is one for each person
  pace: 3           # Seconds left for calls after each card, or manual to wait for « suivante »
  deck: null        # A file of action cards to use instead of the built-in deck

kartatrou:
  target: 30        # Points to win: 30 to 100, in tens
  turns: true       # false keeps only piles and « Je devine », and announces no turns

ardoise:            # The score sheet, for any other game
  preset: null      # A named game to start with: belote, tarot, skyjo, 301…
  presets: null     # A YAML file of your own named games, which adds to the built-in ones
  target: null      # The total at which the host asks whether the game is over; null leaves it to the game
  winner: null      # highest or lowest; null leaves it to the game, and else the highest wins

audio:
  input: null       # Part of the microphone's name; null is the sound server, else a speakerphone or a USB microphone
  output: null      # Part of the speaker's name; null is the sound server, else the microphone's own card
  satellite: null   # esphome://HOST[:PORT]: a smart speaker stands for both. `troubadour speakers` finds it
  satellite_key: null  # That speaker's encryption key, if it has one. Keep it in your own config.yaml, not in a command
  echo: auto        # mask: deaf while it speaks. cancel: remove its echo. hardware: a speakerphone does. auto: cancel if that works, else mask
  volume: 7         # 1 to 10, until someone says « plus fort » or « moins fort »

voice:
  engine: auto      # system (pyttsx3), piper, or auto (Piper when its voice can be had)
  speed: 1.0        # 0.5 to 2
  respell: {}       # Names spelt as they sound, for the voice and the ear: {Siobhan: Chivonne, Nathan: Natane}

hearing:
  pause: 0.5        # Seconds of silence that end a sentence which could go on
  longest: 8        # Seconds after which talk that never stops is cut
  stale: 2          # Seconds after which a move still not recognised is asked about. Raise it on a slow machine
  vosk_tolerance: 0.25  # How far a sentence may be from what Vosk heard: lower if talk scores, raise if calls are missed

models:
  folder: null      # Where models are kept; null is ~/.cache/troubadour/models
  vosk_urls:        # Tried in order
    - https://alphacephei.com/vosk/models/{name}.zip
    - https://huggingface.co/rhasspy/vosk-models/resolve/main/{language}/{name}.zip
  hub_url: null     # Where Parakeet, Whisper and the Piper voices come from; null is Hugging Face
  timeout: 5        # Seconds of silence from a server, after which the download is taken up again

web:
  enabled: true     # Serve the table page
  host: 127.0.0.1   # 0.0.0.0 opens it to the home network, behind a token
  port: 8765        # 0 takes any free port
