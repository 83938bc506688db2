"""A Dask cluster on loopback."""

from contextlib import contextmanager


@contextmanager
def local_cluster(workers=1):
    """The address of a scheduler, whose workers are processes."""
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        yield cluster.scheduler_address
