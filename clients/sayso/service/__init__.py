"""Sayso at login: the daemon as a systemd user unit, and the tray as an autostart entry."""
