"""Hosts the application on a computer: uvicorn, addresses, sharing, threads, worker processes and logs."""
