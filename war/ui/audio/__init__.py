"""The sound device, and the host's voice."""
