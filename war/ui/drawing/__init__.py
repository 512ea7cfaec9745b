"""Images: painting them, keeping them, and putting them on the screen."""
