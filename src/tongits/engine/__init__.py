"""The rules of the game: the one judge of every real round."""
