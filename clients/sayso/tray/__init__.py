"""The tray icon, which puts cards to the user as notifications."""
