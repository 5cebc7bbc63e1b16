"""The SAM template, deployed on ministack inside this process."""
