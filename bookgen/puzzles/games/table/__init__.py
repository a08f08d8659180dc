"""Games on an open table, where the pieces grow into one array and no tray bounds them."""
