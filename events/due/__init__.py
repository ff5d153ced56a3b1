"""Work that no request asks for: bots' turns, deadlines, and matches that nobody plays."""
