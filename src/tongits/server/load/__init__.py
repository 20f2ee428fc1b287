"""Real servers in their own process, and scripted clients: for the benchmark and crash test."""
