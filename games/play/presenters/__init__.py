"""What a page shows of a match. Nothing here changes one."""
