"""The window. A module in `pages` adds a page; `page.Page` tells how."""
