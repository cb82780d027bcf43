# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Mauvais doigt ! Mets-en une, mets une. Aucune. Alors, pas de pénalité. Pénalité pour {names}.
  usual:
  - pénalité pour {player}
  - pénalité {player}
  - '{player} pénalité'
  - pas de pénalité pour {player}
  decoys:
  - (tu veux|tu cherches|qui veut|il veut|elle veut|c'est quoi|j'ai failli mettre|t'as failli avoir) une pénalité [à|pour]
    [{player}]
  - (égalité|moins de pénalités|trop de pénalités|fini les pénalités) [pour] <players>
  - '{player} (quelle personnalité|c''est la réalité)'
