"""The app in which matches are played, on one device or online."""
