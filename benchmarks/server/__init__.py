"""Real games over real sockets on loopback, against real server processes. See benchmarks/README.md."""
