"""Sayso as an agent of the Agent Client Protocol, for Zed, JetBrains IDEs and Neovim."""
