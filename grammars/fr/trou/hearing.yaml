# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Mauvais doigt ! Mets-en une à. Pas de pénalité. Pénalité pour {names}.
  usual:
    - Pénalité pour {player}.
    - Pénalité {player}.
    - "{player}, pénalité."
    - "{player}, une pénalité."
    - Une pénalité pour {player}.
    - Une pénalité à {player}.
    - Pénalité pour {player}, s'il te plaît.
    - Alors, pénalité pour {player}.
    - Pénalité pour {player} et {player}.
    - Pénalité {player} et {player}.
    - Pénalité {player}, {player} et {player}.
    - "{player} et {player}, pénalité."
    - Pénalité pour tout le monde.
    - Pénalité pour tout le monde sauf {player}.
    - Troubadour, mets {player} à {0..9}.
    - Mets une pénalité à {player}.
    - Donne une pénalité à {player}.
    - Mets-en une à {player}.
    - Mauvais doigt, {player}.
    - "{player} prend une pénalité."
    - Pas de pénalité pour {player}.
    - Aucune pénalité pour {player}.
    - Pourquoi pénalité {player} ?
    - Enlève la pénalité de {player}.
    - Carte suivante.
    - Fin de la manche.
  decoys:
    - >-
      (tu veux|tu cherches|qui veut|il veut|elle veut|c'est quoi|j'ai failli mettre|t'as failli avoir) une pénalité [à|pour]
      [{player}]
    - (égalité|moins de pénalités|trop de pénalités|fini les pénalités) [pour] <players>
    - "{player} (quelle personnalité|c'est la réalité)"
    - >-
      [un|une|quelle|la] (spécialité|qualité|fatalité|priorité|mentalité|nationalité|rivalité|vérité|pédale|
      tournée) [pour] {player}
    - >-
      mauvais (choix|joueur|perdant|plan|goût|signe|jour|soir|moment|calcul|réflexe|exemple|côté|endroit|verre|numéro|sens|
      temps|rêve|esprit|caractère|souvenir|pas|poil|coup|départ|timing) {player}
    - mauvaise (idée|foi|joueuse|perdante|pioche|nouvelle|blague|réponse|question|humeur|langue|journée|soirée|place) {player}
    - >-
      mets-en une (autre au four|de côté|au frais|au four|au frigo|au chaud|à chauffer|à cuire|à laver|à la poubelle|
      sur la table|dans (ta poche|le sac|mon verre)|ici|là) [pour] {player}
