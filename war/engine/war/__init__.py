"""The rules of War, and its computer players."""
