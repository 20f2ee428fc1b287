"""Tables, their store and the HTTP app."""
