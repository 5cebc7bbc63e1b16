"""What FinSense knows about a user from one chat to the next."""
