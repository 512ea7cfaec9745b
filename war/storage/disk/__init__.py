"""Reading and writing files safely. It knows nothing of what they hold."""
