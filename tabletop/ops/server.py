"""The production server: Django as WSGI in a pool of threads, inside uvicorn."""

import asyncio
import gc
import signal
import socket
import sys
from functools import partial
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from uvicorn.supervisors import Multiprocess

THREADS = 8
OPEN_FILES = 10_240
# At Python's 700, the collector runs several times a page, over objects that are still in use.
OBJECTS_BETWEEN_COLLECTIONS = 20_000
SECONDS_TO_FINISH_REQUESTS = 5
SECONDS_UNTIL_A_WORKER_IS_HUNG = 60


def allow_many_connections() -> None:
    """Each open page holds one, and many systems allow a process only 1,024 unless it asks."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if allowed < min(most, OPEN_FILES):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, OPEN_FILES), most))


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # Connections inherit this. Without it, each answer waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _application(overrides: dict[str, Any]) -> Any:
    """Called in each worker, which starts with none of what `serve` has set."""
    django: Any = get_wsgi_application()
    for name, value in overrides.items():
        setattr(settings, name, value)
    # They import models, which cannot be done until Django is set up.
    from tabletop.api.kit.callers import by_token
    from tabletop.api.kit.errors import ROOT
    from tabletop.web.kit.bodies import WholeBodies
    from tabletop.web.live.stream import WithStreams, by_cookie

    site = WholeBodies(WSGIMiddleware(django, workers=THREADS))
    application = WithStreams(site, {"": by_cookie, ROOT: by_token})
    loop = asyncio.get_running_loop()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)

    def stop(uvicorns: Any, number: int, frame: object) -> None:
        # A stream never ends by itself, and uvicorn would wait for it.
        loop.call_soon_threadsafe(application.close)
        uvicorns(number, frame)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, partial(stop, signal.getsignal(number)))
    return application


def run(listener: socket.socket, workers: int) -> None:
    allow_many_connections()
    overrides = {name: getattr(settings, name) for name in ("ALLOWED_HOSTS", "LAN_URL")}
    config = uvicorn.Config(
        partial(_application, overrides),
        factory=True,
        workers=workers,
        interface="asgi3",
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        proxy_headers=bool(settings.PROXIES),
        forwarded_allow_ips=settings.PROXIES,
        server_header=False,
        timeout_graceful_shutdown=SECONDS_TO_FINISH_REQUESTS,
        timeout_worker_healthcheck=SECONDS_UNTIL_A_WORKER_IS_HUNG,
    )
    if workers > 1:
        Multiprocess(config, [listener]).run()
    else:
        uvicorn.Server(config).run([listener])
