"""The board: the few calls that its page makes, and the loopback server that carries them."""
