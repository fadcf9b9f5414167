"""The site: settings, root addresses, the home page and the commands that run it."""
