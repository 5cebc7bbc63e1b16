"""FinSense on AWS, as its operator reaches it from the command line."""
