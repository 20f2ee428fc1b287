"""One kind of table: solo play is a table with two bots."""
