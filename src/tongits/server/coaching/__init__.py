"""What the coach's routes share: the analysis queue, stored results and the response bodies."""
