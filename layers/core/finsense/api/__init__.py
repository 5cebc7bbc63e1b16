"""What clients talk to: the socket actions and the HTTP routes."""
