"""HTTP and WebSocket, and the built page. Internal: the routes are what is public."""
