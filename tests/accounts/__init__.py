"""FinSense with sign-in and quotas, as it is when hosted."""
