"""Games on disk, and the history that is read from them."""
