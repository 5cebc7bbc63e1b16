"""What a question plainly names: securities, macro series and periods."""
