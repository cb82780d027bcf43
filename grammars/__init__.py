"""Language: what players say and what the host says."""
