# What the host says only through Home Assistant.

lines:
  will_not_erase: D'ici, je n'efface rien. Demandez-le-moi sur la machine où je suis installé.
