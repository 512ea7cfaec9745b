"""What the games share in which two cards meet and a tie is a war."""
