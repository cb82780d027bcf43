# What the host says only through Home Assistant.

lines:
  will_not_erase: I don't erase anything from here. Ask me on the machine where I'm installed.
