"""The server's benchmarks. All traffic is on loopback, to processes that they start themselves."""
