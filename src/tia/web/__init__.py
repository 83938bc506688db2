"""The server: the HTTP and WebSocket API, and the pages."""
