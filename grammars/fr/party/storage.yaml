# What the host says when its stored games have come to harm.

lines:
  saves_damaged: Attention, mes parties enregistrées ont été abîmées. J'ai gardé ce que j'ai pu, mais il en manque peut-être un bout.
  saves_deleted: Attention, mes parties enregistrées avaient disparu. Je viens de les enregistrer à nouveau.
