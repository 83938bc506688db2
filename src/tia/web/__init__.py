"""The application over HTTP: the public API, and each feature's pages. It knows neither store nor host."""
