"""Screen readers: the top scene as a tree that they can read and press, through accesskit."""
