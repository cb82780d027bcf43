# What the recognisers need to know about French, beyond the sentences.

# Frequent spoken words, and no first names. They compete with the game's words, so that talk is heard as talk.
frequent: >-
  je tu il elle on nous vous ils elles me te se moi toi soi lui eux leur leurs y en le la les un une des du de au aux
  ce cet cette ces ça cela ceci celui celle ceux celles mon ma mes ton ta tes son sa ses notre nos votre vos mien
  mienne tien tienne sien nôtre qui que quoi dont où quel quelle quels quelles lequel laquelle quand comment pourquoi
  combien et ou mais donc or ni car si comme parce puisque lorsque sinon puis ensuite enfin alors pourtant cependant à
  dans par pour vers avec sans sous sur chez entre contre avant après pendant depuis devant derrière dessus dessous
  dedans dehors près loin autour parmi sauf selon malgré dès jusque jusqu'à ne pas plus moins jamais rien personne
  aucun aucune non oui ouais nan ok d'accord voilà voici ah oh eh hé euh bah ben bon hein hum ouf oups aïe bof chut
  hop allez tiens bravo merci pardon bonjour bonsoir salut coucou revoir bienvenue désolé désolée attention dommage zut
  mince merde putain super génial cool sympa nul nulle très trop assez peu beaucoup tant tellement autant aussi encore
  déjà toujours souvent parfois bientôt tard tôt maintenant aujourd'hui hier demain ici là là-bas partout ailleurs
  bien mal mieux pire vite lentement doucement vraiment seulement juste presque plutôt surtout peut-être sûrement
  évidemment franchement carrément exactement complètement absolument finalement normalement simplement heureusement
  forcément rapidement correctement également ensemble environ longtemps d'abord d'ailleurs ainsi tout tous toute
  toutes chaque chacun chacune quelque quelques quelqu'un plusieurs certains autre autres même mêmes tel c'est c'était
  j'ai j'avais j'étais j'en j'y j'aime j'adore j'arrive j'espère j'aurais j'aimerais t'as t'es t'en t'avais t'aurais
  t'inquiète n'est n'a n'ai n'as n'y n'en n'importe qu'il qu'elle qu'on qu'un qu'est-ce est-ce s'il s'est s'en m'a
  m'en l'a l'ai l'as l'on l'autre l'eau l'air l'heure l'école d'un d'une d'autres d'eau d'être d'avoir vas-y
  être suis es est sommes êtes sont étais était étaient été serai sera seront serais serait sois soit avoir ai as a
  avons avez ont avais avait avaient eu aura auras aurais aurait faire fais fait faites font faisais faisait fera
  ferais ferait fasse aller vais vas va allons vont allait allé ira dire dis dit dites disent disais disait pouvoir
  peux peut pouvez peuvent pouvais pouvait pu pourra pourras pourrais pourrait puisse vouloir veux veut voulez veulent
  voulais voulait voulu voudrais savoir sais sait savez savent savais savait su voir vois voit voyez voyons vu verra
  devoir dois doit devez doivent devais devait dû devrais devrait faut fallait faudra faudrait venir viens vient venez
  viennent venu venue revenir reviens revient prendre prends prend prenez prennent pris prise mettre mets met mettez
  mis croire crois croit croyais cru penser pense penses pensais pensé parler parle parles parlé aimer aime aimes aimé
  passer passe passes passé trouver trouve trouves trouvé donner donne donnes donné laisser laisse laissé rester reste
  restes resté arriver arrive arrives arrivé regarder regarde regardes regardez regardé attendre attends attend
  attendez attendu partir pars part parti partie sortir sors sort sorti entrer rentrer rentre rentré demander demande
  demandé comprendre comprends compris connaître connais connaît entendre entends entend entendu écouter écoute
  écoutez appeler appelle appelé chercher cherche cherché jouer joue joues jouez jouent joué gagner gagne gagné perdre
  perds perd perdu manger mange manges mangé boire bois boit bu dormir dors dort finir finis finit fini commencer
  commence commencé arrêter arrête arrêtez arrêté essayer essaie essaye essayé oublier oublie oublié aider aide aidé
  tenir tient tenu porter porte apporter apporte montrer montre ouvrir ouvre ouvert fermer ferme fermé tomber tombe
  tombé bouger bouge bouges bougé toucher touche touché poser pose posé tourner tourne changer change changé compter
  compte compté lire lis lit lu écrire écris écrit acheter achète acheté payer paie payé vendre travailler travaille
  marcher marche courir cours court monter monte descendre descends lever lève asseoir assieds assis debout ranger
  range laver lave garder garde rendre rends rendu répondre réponds expliquer explique raconter raconte apprendre
  appris choisir choisis choisi suivre suit servir sers sert sentir sens sent vivre vit rire rigole rigoler pleurer
  pleure crier crie chanter chante danser tricher triche triches triché mériter mérite risquer risque manquer manque
  rater raté casser cassé couper coupe tirer tire pousser pousse lancer lance cacher caché préférer préfère préparer
  prépare continuer continue utiliser utilise déplacer déplace placer cliquer clique appuyer appuie sélectionne
  dessiner envoyer envoie reçu imagine semble dépend suffit plaît vaut coûte pleut excuse dépêche calme souviens
  rappelle mélange distribue ramasse retourne retrouve zéro deux trois quatre cinq six sept huit neuf dix onze douze
  treize quatorze quinze seize vingt trente quarante cinquante soixante cent mille premier première deuxième troisième
  dernier dernière prochain prochaine demi demie moitié fois temps jour jours journée matin midi soir soirée nuit heure
  heures minute minutes seconde secondes semaine mois an ans année moment instant début fin suite lundi mardi mercredi
  jeudi vendredi samedi dimanche week-end vacances fête anniversaire cadeau hiver monde gens homme femme enfant enfants
  fille fils garçon bébé père mère parents frère soeur famille ami amis amie copain copine voisin monsieur madame gars
  mec chose choses truc machin idée question réponse problème raison tort histoire vie mot mots nom lettre lettres
  phrase nombre nombres chiffre numéro façon genre sorte cas coup côté bout milieu place point points tour jeu jeux
  joueur carte cartes règle règles niveau équipe match but chance faute erreur blague bêtise peur envie besoin faim
  soif sommeil peine plaisir souci avis accord ordre rapport exemple qualité quantité réalité vérité égalité santé
  maison chambre cuisine salon salle jardin fenêtre mur sol table chaise canapé lumière lampe télé téléphone musique
  film photo image images livre papier crayon ordinateur écran clavier bouton flèche sac boîte clé clés linge vaisselle
  poubelle toilettes bain douche voiture vélo train bus route rue ville pays mer plage école classe travail boulot
  bureau magasin courses resto restaurant argent euros prix eau vin bière café thé jus lait pain beurre fromage gâteau
  chocolat sucre sel chips pizza pâtes riz soupe salade viande poulet poisson pomme pommes fruit glace bonbon dessert
  repas dîner déjeuner goûter apéro verre verres bouteille assiette couteau fourchette cuillère serviette four frigo
  tête main mains doigt doigts pied pieds bras jambe dos ventre yeux oeil nez bouche dents oreille cheveux coeur voix
  bruit silence chien chat souris cheval oiseau animal animaux arbre fleur soleil pluie neige vent feu terre ciel air
  ballon balle couleur couleurs forme ligne gauche droite droit haut bas fond face grand grande grands petit petite
  petits gros grosse long longue beau belle joli jolie bonne bons mauvais mauvaise meilleur meilleure nouveau nouvelle
  vieux vieille jeune vrai vraie faux fausse sûr sûre facile difficile dur simple possible impossible important normal
  bizarre drôle marrant grave sérieux fou folle bête gentil gentille méchant content contente heureux triste fatigué
  malade mort prêt prête seul seule plein pleine vide chaud froid fort forte rapide lent lourd léger cher propre sale
  pareil différent égal clair libre parfait chouette rouge bleu bleue vert verte jaune noir noire blanc gris orange

# Words that turn a call into talk. When the recogniser writes one, no sentence may pass over it.
negations: >-
  pas aucune aucun jamais sans zéro si sinon pourquoi presque quand déjà dit aurais aurait mérite attention sauf
  égalité qualité réalité finalité fatalité fidélité légalité mentalité nationalité personnalité spécialité totalité

# Other ways to say a word, spelt for the ear. Liaisons need no entry.
pronunciations:
  plus: [plusse]
  cinq: [sain]
  six: [si]
  dix: [di]
  huit: [hui]
  en: [anne]
  est: [è]
  il: [i]
  moins: [moi, mois]
  une: ["n'"]
  tous: [tousse]
  quatre: [cate]
  pause: [pauseu]
  mets: [mets-en]  # As Whisper writes it, after its hint.
  joker: [jokère, djokeur]
  kartatrou: [carte à trou]

# For Vosk: what to listen for in place of a word that its model may lack.
spellings:
  troubadour: [troubadours, trou bas d'où, trou bas doux]
  pénalité: [pénalités, pénal idée, peine à lit thé]
  pénalités: [pénalité, pénal idée, peine à lit thé]
  péno: [peine eau]
  t'as: [ta, tas]
  t'es: [tes]
  kartatrou: [carte à trou]
  joker: [jocker]
  # Letters, for a name that is spelt out.
  "b": [baie]
  "c": [ces]
  "d": [dé]
  "e": [euh]
  "f": [elfe]
  "g": [j'ai]
  "h": [hache]
  "i": [y]
  "j": [j'y]
  "k": [cas]
  "l": [elle]
  "m": [aime]
  "n": [haine]
  "o": [eau]
  "p": [paix]
  "q": [cul]
  "r": [air]
  "s": [est-ce]
  "t": [thé]
  "u": [eu]
  "v": [vais]
  "w": [double vais]
  "x": [fixe]
  "z": [zed, aide]

# What Whisper writes when it hears noise.
inventions: [sous-titr, amara.org, merci d'avoir regardé, abonnez-vous]

# Digits that Parakeet writes for other words, as a pattern and its replacement: 424 or 4,24 for « quatre-vingt-quatre ».
miswritten: {'\b(?:([1-9])0?)?4[.,-]?2(\d)\b': '\g<1>8\2'}

# Common first names. Any name can be seated; one of these is also found when the recogniser garbles it.
first_names: >-
  Maman Papa Mamie Papi Mémé Pépé Tonton Tata Adam Adèle Adrien Agathe Agnès Ahmed Aïcha Alain Alba Albert Alex
  Alexandra Alexandre Alexis Ali Alice Alicia Aline Amandine Ambre Amélie Amina Amine Amir Anaïs André Andréa Angèle
  Anna Anne Annie Anouk Anthony Antoine Apolline Arnaud Arthur Aude Audrey Augustin Aurélie Aurélien Aurore Axel Aya
  Ayoub Baptiste Basile Bastien Béatrice Ben Benjamin Benoît Bernard Bertrand Bilal Bob Brigitte Bruno Camille
  Capucine Carla Carole Caroline Catherine Cécile Cédric Céleste Célia Céline Chantal Charles Charlie Charlotte Chloé
  Christelle Christian Christine Christophe Claire Clara Claude Clémence Clément Clémentine Colette Coline Constance
  Coralie Corentin Corinne Cyril Damien Daniel David Delphine Denis Denise Diane Didier Diego Dominique Dylan Éden
  Édouard Éléna Éléonore Élie Éliott Élisa Élisabeth Élise Élodie Éloïse Elsa Émile Émilie Emma Emmanuel Enzo Éric
  Erwan Esteban Estelle Esther Éthan Étienne Éva Évan Évelyne Fabien Fabrice Fanny Farid Fatima Fatou Faustine Félix
  Flavie Flora Florence Florent Florian Francis Franck François Françoise Frédéric Gabin Gabriel Gaël Gaëtan Garance
  Gaspard Gauthier Geneviève Georges Gérard Gilles Grégoire Guillaume Gustave Guy Gwenaëlle Hélène Henri Hervé Hugo
  Ibrahim Imane Inaya Inès Irène Iris Isaac Isabelle Ismaël Jacqueline Jacques Jade Jean Jeanne Jérémy Jérôme Jessica
  Joël Jonathan Joseph Joséphine Josette Jules Julia Julie Julien Juliette Justine Karim Karine Kenza Kévin Kylian
  Laetitia Laura Laure Laurence Laurent Léa Léandre Leïla Léna Léo Léon Léonie Liam Lila Lili Lilou Lina Lionel Lisa
  Lise Loïc Lola Lou Louane Louis Louise Luc Lucas Lucie Lucien Ludovic Luna Madeleine Maël Maëlys Maeva Magali Malik
  Malo Manon Manu Marc Marceau Marcel Margot Maria Mariam Marianne Marie Marine Marion Marius Martin Martine Mathéo
  Mathieu Mathilde Mathis Maud Maurice Max Maxence Maxime Maya Mehdi Mélanie Mélissa Mia Michel Mickaël Mila Milo
  Mohamed Monique Morgane Moussa Muriel Myriam Nadia Nadine Naël Naïma Nathalie Nathan Nicolas Nicole Nina Nino Ninon
  Noah Noé Noémie Nolan Nora Nour Océane Odile Olivia Olivier Omar Oscar Pablo Pascal Patrice Patricia Patrick Paul
  Pauline Philippe Pierre Quentin Rachel Rachid Raphaël Rayan Raymond Rémi Renaud René Richard Robert Robin Roger
  Romain Romane Roméo Romy Rose Roxane Sabine Sabrina Sacha Salomé Sam Sami Samia Samir Samuel Sandra Sandrine Sarah
  Sébastien Serge Simon Simone Sofia Sofiane Solène Sonia Sophie Stéphane Stéphanie Suzanne Sylvain Sylvie Théo
  Théodore Thérèse Thibault Thierry Thomas Tiago Timéo Timothée Titouan Tom Tristan Valentin Valentine Valérie Vanessa
  Véronique Victor Victoire Victoria Vincent Violette Virginie William Xavier Yanis Yann Yasmine Youssef Yves Yvonne
  Zélie Zoé Anne-Laure Anne-Marie Anne-Sophie Jean-Baptiste Jean-Claude Jean-François Jean-Luc Jean-Marc Jean-Michel
  Jean-Paul Jean-Pierre Marie-Claire Marie-Lou
