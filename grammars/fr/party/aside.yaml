# Unfinished games, which wait until they are asked for.

rules:
  a_game: "[la|le|les|l'|notre|nos|ma|mon] [partie (de|d'|du|des)] ({game}|{title}) [d'hier|de (l'autre (jour|soir|fois)|la dernière fois|la semaine dernière|tout à l'heure)]"
  left_aside: (en cours|en attente|en pause|en suspens|en route|[mis|mises] de côté|pas (finies|terminées)|inachevées|à (finir|terminer|reprendre)|commencées)

intents:
  resume_game:
    kind: order
    say:
      - >-
        (on reprend|reprends|reprenons|reprendre|(<we_want>|<can_you>) (reprendre|continuer|finir|terminer|rouvrir)|on continue|
        continue|continuons|on finit|finissons|(on revient|reviens|revenons|on retourne|retour) (à|au|aux)|rouvre|on rouvre|ressors) <a_game>
    examples: [on reprend le Kartatrou, on continue la partie de Chacun son trou]
  list_aside:
    kind: question
    say:
      - >-
        ([quelles sont|c'est quoi|<tell_us>|liste] (les|nos|des) parties|quelles parties [sont|on a|<there_is>]|(on a|<there_is>|
        [est-ce qu'] il [nous] reste|est-ce qu'on a) (quoi comme|quelles|des|combien de|une) parties) <left_aside>
      - >-
        (qu'est-ce qu'on (peut reprendre|a <left_aside>|a pas fini)|qu'est-ce qu'il [nous] reste à finir|on peut reprendre quoi|
        il [nous] reste quoi à finir|(liste|quelles sont) (les|des|nos) parties|quelles parties [est-ce qu'] on (a pas finies|peut reprendre))
    cues: ["parties + (en cours|de côté|en attente|inachevées|pas finies) + (quoi|quelles|liste|combien|qu'est-ce)"]
    examples: [quelles sont les parties en cours, qu'est-ce qu'on peut reprendre]
  drop_game:
    kind: order
    say:
      - "[on|<we_want>|<can_you>] (abandonne|oublie|supprime|efface|jette|laisse tomber) <a_game> [<left_aside>]"
      - on [ne] (finira|reprendra) (pas|jamais|plus) <a_game>
    examples: [oublie la partie de Kartatrou, on finira pas le Kartatrou]

lines:
  confirm_aside: Je mets cette partie de côté ?
  aside:
    zero: Aucune partie n'attend.
    one: "Une partie vous attend : {games}."
    other: "Plusieurs parties vous attendent : {games:commas}."
  aside_more:
    one: Et une autre, plus ancienne.
    other: Et {count:f} autres, plus anciennes.
  short_game: "{game}, avec {players}"
  back_to: Voici votre partie {game:de}.
  unsure_resume_game: Envie de finir votre partie {game:de} ?
  confirm_drop: Je tire un trait sur votre partie {game:de}, c'est sûr ?
  unsure_drop_game: Je tire un trait sur votre partie {game:de}, c'est sûr ?
  dropped: D'accord, je n'en parle plus.
  move_drop: l'abandon de la partie {game:de}
  was_seating: Nous préparions une partie {game:de}.
