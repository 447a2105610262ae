"""What the tray and the window share: the link to the daemon, the theme, widgets and the review card."""
