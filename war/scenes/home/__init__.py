"""The first screen, and the choices that it opens."""
