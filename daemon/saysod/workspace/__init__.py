"""The user's files: rehearsing changes to them, committing those, and taking them back."""
