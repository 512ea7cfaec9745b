"""What goes into a package, and the Python that it carries."""
