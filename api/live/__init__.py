"""The socket: every event, in order, once, from any cursor."""
