"""The live preview and its drawing pad."""
