"""Learning the kernel's weights by self-play."""
