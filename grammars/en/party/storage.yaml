# What the host says when its stored games have come to harm.

lines:
  saves_damaged: Just so you know, my records were damaged. I've kept what I could, but something may be missing.
  saves_deleted: Just so you know, my saved games had disappeared. I've just saved them again.
