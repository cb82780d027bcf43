"""A Home Assistant conversation agent, over the Wyoming protocol."""
