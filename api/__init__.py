"""Every way in: REST, the socket, the admin and the web client."""
