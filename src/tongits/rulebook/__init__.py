"""Any rules as a rulebook: its clauses and their labels, idle options, and example payouts."""
