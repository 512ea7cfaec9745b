"""The rules of Egyptian Ratscrew, and its computer players."""
