# The words of scores.yaml, and what may stand around a score.

lists:
  # It takes no word, and only makes its template lose a tie.
  last_resort:
    said: ""
  # These two are only sure in a game that is played in turns.
  word_played:
    said: ""
  passed:
    said: (passe [son tour]|a passé [son tour])
  next:
    entry: ""
  retract:
    said: (non|non non|enfin [non]|ou plutôt|[non] pardon|[non] je (veux|voulais) dire|non attends|non plutôt)
  decimal:
    said: virgule {number:ignored}
  half:
    said: et demi
  up_or_down:
    minus: moins
    plus: plus
  joined:
    said: (et|puis|et puis)
  and_more:
    plus: (et encore|plus encore|et (on|tu) (ajoute|rajoute)|auquel (on|tu) ajoute|plus (un bonus|le bonus|les|le scrabble) [de])
  plus_or_and:
    plus: (plus|et)
  and:
    plus: (et|avec|plus)
  op:
    times: (fois|multiplié par)
  thrice:
    times: ""
  factor:
    1: simple
    2: double
    3: triple
  article:
    said: un
  segment:
    said: (le|dans le)
  dart:
    0: (raté|[une|et une] (dehors|à côté|hors cible|dans le (mur|décor)))
    40: double top
    25: (demi-bulle|demi-bull|simple bulle|petite bulle|bulle (verte|extérieure))
    50: (bulle|bull|double (bulle|bull)|bullseye|plein centre)
  no_points:
    0: (rien [du tout]|que dalle|zéro pointé|(pas de|aucun) point|raté|loupé|manqué)
  missed:
    0: >-
      ({passed}|reste à zéro [<pts>]|(rate|a raté|loupe|a loupé|manque|a manqué) [tout|son (coup|lancer)]|(marque|a|fait|prend|touche) rien|a rien (marqué|fait|pris|touché)|
      (change|échange|a changé|rejette) [toutes] (ses|des) lettres|peut pas jouer|[met|a mis|envoie] (les|ses) trois [fléchettes] (à côté|dehors)|trois fléchettes (à côté|dehors)|a tout (raté|loupé|mis (à côté|dehors))|met tout à côté|(barre|raye|sacrifie) <label>|fait chou blanc)
  # Why a score is low. Its numbers are no points.
  void:
    said: >-
      (mot (refusé|faux|invalide|contesté)|tour (passé|blanc)|volée (blanche|ratée)|[les] trois fléchettes (dans le (mur|décor)|par terre|à côté|dehors)|
      (une|deux|trois) colonnes (en moins|enlevées|retirées|éliminées|supprimées))
  doubled:
    said: ([qui|et ça|mais ça|et il|et elle|mais il|mais elle|mais|et|et c'est|mais c'est] (double|doublé|est doublé|compte double)|à doubler|que (tu|l'on|on) double)
  more:
    said: (encore|en plus|en prime)
  bonus:
    said: (de (bonus|prime|pénalité|mieux|rab)|d'annonces|en (bonus|rab))
  bonus_of:
    said: "[un|une|le|la|son|sa] (bonus|prime) [de]"
  sign_after:
    minus: (de moins|en moins|négatifs)
    plus: (de plus|en plus)
  everyone:
    all: (tout le monde|tous [les joueurs]|toute la table|chacun)
  others:
    said: ([tous|chacun] [les] [deux|trois|quatre|cinq] autres|chacun des autres|l'autre [équipe]|le reste de la table|eux|les adversaires|la défense|les défenseurs|chaque défenseur)
  speaker:
    said: (moi|nous)
  subject_me:
    said: (je|on|ils|elles)
  rest:
    said: ([tout] le reste [des points]|la différence|le complément|ce qui reste)
  likewise:
    said: (pareil|idem|[la] même chose|autant)
  same_after:
    said: (aussi|pareil|idem)
  new_round:
    said: <next_round>
  misheard_minus:
    minus: moi
  to:
    to: (pour|à|aux|au|chez|dans la (colonne|poche) (de|des)|au (score|total|compteur) (de|des))
  scored:
    plus: >-
      (marque|marquent|encaisse|hérite de|déguste|mange|bouffe|se (coltine|farcit|récolte|récupère)|accumule|amasse|assure|signe|balance|cartonne avec|se contente de|s'en (sort|tire) à|conclut (avec|à|sur|par)|clôture (avec|à)|(finit|termine) sur|(a|ont) (fini|terminé|commencé|ouvert|fermé) (à|avec)|(a|ont) (récupéré|empoché|inscrit|tiré|planté|réalisé|écopé de)|s'est (pris|mangé|tapé)|(nous|leur) (fait|met|sort|colle|pose)|chope|obtient|se (tape|mange|ramasse)|vient de (marquer|faire|gagner|prendre)|(monte|grimpe|
      avance) de|(finit|termine|sort|a fini|ferme|a fermé|ouvre|enchaîne|répond|continue) (avec|à|par)|revient (avec|par)|(commence|démarre|attaque|débute|part|lance) [ça|fort|bien] (par|avec)|en (met|prend|marque|fait|a (mis|pris|fait|marqué))|pogne|grappille|gratte|rafle|décroche|cumule|engrange|ajoute|se (fait|paye|colle|chope)|s'en tire (avec|à)|reste avec|limite la casse (avec|à)|retourne|envoie|(a|ont) (sorti|envoyé|totalisé|compté|terminé à)|rentre|inscrit|totalise|compte|annonce|sort|(a|ont) (pogné|chopé|récolté|scoré|lancé|joué|réussi|obtenu|encaissé)|a droit à|s'offre|aligne|plante|claque|réussit|réalise|engrange|s'en (sort|sortent|tirent) avec|récupère|tape|reçoit|se (fait|prend) coller|(finit|finissent|terminent|finissons) (avec|à)|gagne|gagnent|prend|prennent|prends|se prend|fait|font|fais|score|
      ramasse|récolte|empoche|remporte|met|pose|joue|tire|lance|touche|écope de|se retrouve avec|(a|ont|as|ai) (marqué|gagné|pris|fait|eu|ramassé|mis|posé|touché))
    minus: (perd|lâche|est pénalisé de|perdent|perds|(a|ont|as|ai) perdu|paie|redonne|vient de perdre|(descend|recule|chute) de)
  they_have:
    said: (ont|en a)
  has:
    said: (a|ont|en a)
  # « Léa a dix » sounds like « Léa à dix », which is how a total is said.
  has_or_is_at:
    1: a
  takes:
    plus: (prend|prennent|pique|vole|reprend|(a|ont) (pris|piqué|volé))
  gives:
    minus: (donne|donnent|paie|rend|cède|(a|ont) (donné|payé))
  order:
    plus: >-
      ((ajoute|mets|donne|note|marque|compte|écris|inscris|colle|file|crédite)[-moi|-nous|-en]|tu (me|nous) (mets|notes|marques|comptes)|tu (comptes|écris|inscris)|notez|marquez|ajoutez|mettez|(tu|on|
      je) (mets|met|donne|note|marque)|j'ajoute|(tu|on) ajoute|(<can_you>|[il] faut) (ajouter|mettre|donner|
      noter|marquer|compter)|[tu|on|je|<can_you>|[il] faut] {add_again:more})
    minus: >-
      ((enlève|retire)[-moi|-en]|décompte|soustrais|ôte|déduis|enlevez|retirez|(tu|on|je) retire|(tu|on) enlève|j'enlève|
      (<can_you>|[il] faut) (enlever|retirer|soustraire))
  add_again:
    said: rajoute[-moi|-en]
  order_for:
    plus: ((ajoute|mets|donne|note|marque|compte)[-lui|-leur]|(tu|on) [lui|leur] (ajoutes|mets|met|donnes|notes)|[tu|on] [lui|leur] {add_again:more} [lui|leur])
    minus: ((enlève|retire)[-lui|-leur]|(tu|on) [lui|leur] (enlèves|retires))
  moon:
    moon: ((fait|a fait|réussit|a réussi) [le|un] [grand] chelem|déménage|a déménagé|a tout (pris|ramassé)|(prend|ramasse) tout)
  # What the points were won with, at Yams or Scrabble.
  label:
    said: >-
      ((grande|petite) suite|suite|full|(brelan|carré|yams|yam|Yahtzee) [de <face>]|chance|(les|aux|ses|dans les) <face>|scrabble|joli mot|beau mot|
      mot compte (double|triple)|lettre compte (double|triple))
  nth:
    1: (première|premier)
    2: (deuxième|seconde|second)
    3: troisième
    4: quatrième
    5: cinquième
    6: sixième
    7: septième
    8: huitième
    9: neuvième
    10: dixième
    11: onzième
    12: douzième
    13: treizième
    14: quatorzième
    15: quinzième
  latest:
    1: (dernière|dernier)
    2: (avant-dernière|avant-dernier)
  at_first:
    1: (début|départ) [de [la] partie]
  before:
    1: ({previous}|qu'on vient de (marquer|noter|jouer|faire|compter))
  previous:
    said: (d'avant|précédente|précédent)

parsing:
  asides:
    - >-
      (<this_round>|pour (sa|la) peine|au tableau|sur l'ardoise|belle main|beau coup|bien joué|joli [coup]|pas mal|d'un coup|magnifique|
      ça fait mal|ça pique|parce que {anything}|vu que {anything}|puisque {anything}|note|tu notes|ce soir|aujourd'hui|les pauvres|
      grâce (à|au|aux) {anything}|à cause (de|du|des) {anything}|comme d'habitude|pour (commencer|finir)|d'entrée|par contre|en revanche|quant à|au passage|(il|elle|ça) (a dépassé|dépasse|saute|a sauté)|c'est trop|ça passe [tout] [juste]|de justesse|contrat (rempli|réussi)|tout pour (eux|nous|les autres)|trop (fort|forte)|quelle (chance|main|volée|cata|catastrophe|raclée|claque)|la (cata|catastrophe|tuile|poisse|classe|chance)|pas (terrible|fameux|brillant|glorieux)|bien (visé|lancé|tiré|trouvé)|chapeau|c'est (maigre|déjà ça|mieux|pas mal|dur|énorme|beau)|ça (monte|grimpe|remonte|commence (bien|mal|fort))|comme (toujours|d'hab)|encore une fois|de (son|leur|notre) côté|pour (sa|ma|leur) part|[le] classique|(il|elle) (a tout (placé|posé)|(pose|place) tout|a (placé|posé) toutes ses lettres)|la (dernière|troisième) [fléchette] (est (tombée|ressortie|sortie)|a rebondi|a pas tenu)|[il] y (a|avait) maldonne|seulement|net|pile|tout rond)
  essentials:
    - (({nth:ignored}|{latest:ignored}) <round_word>|(à|sur|pour|dans|de) la [toute] ({nth:ignored}|{latest:ignored})|(tout|toute) ({nth:ignored}|{latest:ignored})|au [tout] (début|départ|{nth:ignored})|avant-dernière|fois|moitié|divisé|négatif|au total|plutôt|précédente|moins|perd|enlève|retire|double|triple|les autres|le reste|inverse|contraire)
    - (belote|capot|dedans|garde|chutée|petite (chutée|faite|de)|bout|poignée|chelem|écart|d'avance)
  padding: >-
    troubadour le la les un une de du des au aux son sa ses leur notre ce cette ça il elle ils elles lui y en et puis donc alors mais aussi bien
    bon tout tous toute qui que ont fait pour sur par avec dans oui ok voilà ici nous on là ci coup mot lettres volée fléchettes lancer
    manche donne tour main score points premier dernier beau belle joli jolie gros grosse super superbe magnifique bravo pauvre petit simple
    colonne colonnes cartes plis marque compte inscris écris mets soir même rond net pile exactement cœur pique carreau trèfle atout
    fort forte énorme excellent splendide incroyable modeste maigre minable malheureux sacré vilain lourd solide tranquille tranquillement facile
    facilement péniblement gentiment joliment hélas malheureusement heureusement évidemment toujours équipe camp résultat tirage jeu
    enfin ensuite après suite côté juste passe restantes restent restait reste réussi contrat
  vetoes:
    - (déjà|(il|ça) [me|lui|te|nous|leur] (manque|faut|reste)|(va|vas|vont) (marquer|faire|perdre|gagner|prendre))
    - (trompé|erreur|c'était|vaut|valent|au lieu de|à la place)
  pronouns:
    Nous: ["on", nous on, nous, notre]
    Eux: [ils, elles, eux ils, vous, leur]
