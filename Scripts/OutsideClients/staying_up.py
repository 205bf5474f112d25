"""Usage: staying_up.py SHOPD

Starts a daemon that may have 512 MiB, whose mail server never speaks and whose log nobody reads. While each nuisance
goes on, a shopper must complete orders with no refusal, and a webhook must hear of them.
"""

import re
import resource
import socket
import subprocess
import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

import nuisances
from wire import Client

CAP = 512 << 20
KEY = "the-admin-key-of-a-shop-that-stays-up"
heard: list[bytes] = []


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        heard.append(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(204)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def shop_until(stop: Event, shopper: Client, orders: list[str]) -> None:
    while not stop.wait(0.1):
        assert shopper.send("GET", "/products/mug").status == 200
        orders.append(shopper.buy("MUG", {"provider": "test", "token": "ok"}).json()["orderId"])


def wait_for_another(orders: list[str], shopping: Future[None]) -> None:
    """The deadline only turns a hang into a failure."""
    count, deadline = len(orders), time.monotonic() + 120
    while len(orders) < count + 2 or not any(orders[count + 1].encode() in event for event in heard):
        assert not shopping.done() or shopping.result()
        assert time.monotonic() < deadline, "No order was completed and announced."
        time.sleep(0.05)


def peak_mebibytes(daemon: subprocess.Popen[str]) -> int:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{daemon.pid}/status").read_text())[0]) >> 10


def try_each(daemon: subprocess.Popen[str], port: int) -> None:
    admin = Client(port, "127.0.0.1", KEY)
    receiver = ThreadingHTTPServer(("127.0.0.1", 0), Receiver)
    Thread(target=receiver.serve_forever, daemon=True).start()
    mug = {"title": "Mug", "variants": [{"sku": "MUG", "prices": {"USD": 900}}]}
    admin.send("PUT", "/v1/admin/products/mug", mug).json()
    admin.send("PUT", "/v1/admin/stock/MUG", {"onHand": 1_000_000}).json()
    admin.send("PATCH", "/v1/admin/mail-settings", {"from": "shop@shop.example"}).json()
    webhook = {"url": f"http://127.0.0.1:{receiver.server_port}/", "events": ["order.placed"]}
    admin.send("PUT", "/v1/admin/webhooks/erp", webhook).json()
    for number, nuisance in enumerate(nuisances.ALL, 1):
        stop, orders = Event(), list[str]()
        with ThreadPoolExecutor(1) as pool:
            shopping = pool.submit(shop_until, stop, Client(port, f"127.0.3.{number}"), orders)
            try:
                for _ in nuisance(Client(port, f"127.0.4.{number}"), admin):
                    wait_for_another(orders, shopping)
            finally:
                stop.set()
            shopping.result()
        print(f"{nuisance.__name__}: {len(orders)} orders, at most {peak_mebibytes(daemon)} MiB so far", flush=True)


def main() -> None:
    with TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0), backlog=512) as silent:
        options = [
            "--listen=127.0.0.1:0",
            f"--database={folder}/shop.db",
            "--test-payments",
            "--allow-private-webhooks",
        ]
        daemon = subprocess.Popen(
            [sys.argv[1], "serve", *options],
            env={"SHOP_ADMIN_KEY": KEY, "SHOP_SMTP_URL": f"smtp://127.0.0.1:{silent.getsockname()[1]}"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            # This counts all that the daemon could write to, stacks too, and so is stricter than a cgroup's limit.
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP)),
        )
        try:
            assert daemon.stdout
            try_each(daemon, int(daemon.stdout.readline().rpartition(":")[2]))
            assert peak_mebibytes(daemon) < CAP >> 20
            daemon.terminate()
            assert daemon.wait(60) == 0
        finally:
            daemon.kill()
        subprocess.run([sys.argv[1], "check", f"--database={folder}/shop.db"], env={}, check=True)


if __name__ == "__main__":
    main()
