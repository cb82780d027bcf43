# Spellings that espeak-ng, which both voices and the ear rely on, reads as the French do.
# To hear how it reads a word: espeak-ng -v fr --ipa Natan. "(en)" in the answer means that it fell back on English.

# Patterns over a whole line, for the voice alone. They come after `names` and `letters`.
respell:
  "plus(?= (un|une|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|zéro|ou)\\b)": plusse
  "(?<=\\bde )plus(?= ?[.,!?]|$)": plusse
  "plus(?=, ou moins)": plusse
  "(?<=dix et )plus": plusse
  joker: jokère
  jokers: jokères
  Kartatrou: Carte à trou
  # A name takes no liaison, and a dash prevents it: « Lucas - en a une ». The words listed are not names.
  ? '(?!(?:[nv]ous|ils|elles|[lmtscd]es|[nv]os|leurs|aux|tou(?:te)?s|quel(?:le|que)?s|deux|trois|six|dix|plus|moins|pas|très|dans|sans|sous|chez|mais|dis|dites|fais|faites|prends|prenez|allez)\b)((?-i:[A-ZÀ-Ý])\w+[sxz]) (?=[aeiouyhàâéèêîô])'
  : '\1 - '

# Names whose spelling does not tell their sound: compare Tristan and Dylan. Case and accents do not count.
names:
  Allan: Alane
  Anas: Anasse
  Aymen: Aïmène
  Brian: Braïane
  Bryan: Braïane
  Carlos: Carlosse
  Daisy: Dézi
  Diego: Diégo
  Donovan: Donovane
  Dylan: Dilane
  Eden: Édène
  Erwan: Erwane
  Erwin: Erwine
  Esteban: Estébane
  Esther: Estère
  Ethan: Étane
  Evan: Évane
  Ewan: Éouane
  Ewen: Éouène
  Farès: Faresse
  Hassan: Assane
  Hayat: Aïate
  Hind: Innde
  Ilan: Ilane
  James: Djèmse
  Jason: Djézonne
  Jimmy: Djimi
  Joachim: Joakime
  Johan: Ioane
  John: Djonne
  Johnny: Djoni
  Jonas: Jonasse
  Jordan: Jordane
  Joris: Jorisse
  Julian: Juliane
  Karin: Karine
  Kévin: Kévine
  Line: Linne
  Logan: Logane
  Loris: Lorisse
  Marvin: Marvine
  Mathis: Matisse
  Mehmet: Mémète
  Mike: Maïque
  Milan: Milane
  Nolan: Nolane
  Oliver: Olivère
  Ryan: Raïane
  Owen: Oouène
  Régis: Régisse
  Sean: Chonne
  Steven: Stivène
  Walter: Oualtère
  Yassin: Iassine
  Younès: Iounesse

# Patterns over each word, in lower case and in this order, for names on no list. Most remove a group of letters that
# sends espeak-ng to English. Every word goes through them, so they must leave the sound of French words alone.
letters:
  # Consonants.
  'eth$': ète
  'th$': te
  '(?<=[aeiouy])t?th(?=i[aeo])': tt
  '(?<!s)t?th(?!ill)': t
  'sh(?!ort)': ch
  '(?<=\w[aio])h(?=[nm]|$)|(?<=^a)h(?=m)': ''
  '(?<=[aeiou][lnr])k$': que
  '(?<=[aeiou]r)l$': le
  '(?<=[aiou])ke$': que
  '(?<=[ou])ld$': lde
  '(?<=[^aeiou])ill(?=y$|iam|$)': il
  '(?<=[ae])ll$': lle
  'lson$': lsonne
  'ess$': èsse
  '^w(?=[aeiouéè])(?!ag|att)': ou
  '(?<=g)w(?=[eé])': ou
  '(?<!i)ew$': iou
  'ow(?=[aeiéè])': o-ou
  # Vowels.
  '(?<=[^aeiou])ys$': isse
  '(?<=[^aeiou])y(?=e?$)': i
  '(?<=[^aeiou])ey$': è
  'een$': ine
  'ee': i
  '(?<![gjcç])ea(?!u)': éa
  'oo(?=[^aeiouéè]*e?$)(?<!^zoo)(?<!alcoo)': ou
  'oa(?=[^aeiouéè]{1,2}$)': oha
  '^e(?=[bcdfgjklmnprtvwz][aeiouyéè])(?![nm][ieao][vurn])': é
  'eo$': éo
  'oy$': oï
  'ay(?=a$|an(e|ne)?$|oub)': aï
  # Endings and nasals that are not said the French way.
  '(?<=[^aeiouéè])ed$': ède
  '(?<=[lt][iy])as$': asse
  '(?<=^[iy]an)n?is$': isse
  '(?<=^[ié]l[iy])es$': èsse
  '(aï|lli|[iy]li|oh|[il]ou(?<!tou))an$': '\1ane'
  'en(?=z[aoi])(?<!ben)': ène
  'ouen(?=d)': ouène
  'oue(?=n[aeo])': oué
