"""Fast playouts and search on bit masks."""
