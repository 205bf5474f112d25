"""Runs `shopd setup` on the package's settings, with the real Caddy on loopback. It stands in for systemd."""

import re
import socket
import ssl
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from tempfile import TemporaryDirectory

PACKAGED_SETTINGS = Path(__file__).parent.parent / "Debian" / "shopd.env"

# Debian's own Caddyfile, under options that keep Caddy on loopback and out of the system's trust store.
CADDYFILE = """{{
	admin off
	local_certs
	skip_install_trust
	default_bind 127.0.0.1
	http_port {plain}
}}

:{plain} {{
	respond "Another site"
}}
"""


def free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def variables(file: Path) -> dict[str, str]:
    return dict(re.findall(r"^(\w+)=(.*)$", file.read_text(encoding="utf-8"), re.MULTILINE))


def check_proxy(root: Path, secure: int, plain: int) -> None:
    authority = root / "data/caddy/pki/authorities/local/root.crt"
    for attempts_left in reversed(range(100)):
        try:
            connection = HTTPSConnection("localhost", secure, context=ssl.create_default_context(cafile=authority))
            connection.request("GET", "/healthz")
            break
        except OSError:
            assert attempts_left, (root / "log").read_text(encoding="utf-8")
            time.sleep(0.2)
    response = connection.getresponse()
    assert (response.status, response.getheader("Strict-Transport-Security")) == (200, "max-age=31536000")
    insecure = HTTPConnection("localhost", plain)
    insecure.request("GET", "/cart")
    assert insecure.getresponse().getheader("Location") == f"https://localhost:{secure}/cart"


@contextmanager
def installed_shop(shopd: str) -> Iterator[str]:
    """Yields the link that the set-up printed."""
    with TemporaryDirectory() as folder, ExitStack() as stack:
        root = Path(folder)
        own, secure, plain, no_stripe = free_ports(4)
        for name in ["shopd", "caddy", "bin", "state"]:
            (root / name).mkdir()
        settings, caddyfile, asked = root / "shopd/shopd.env", root / "caddy/Caddyfile", root / "asked"
        packaged = PACKAGED_SETTINGS.read_text(encoding="utf-8")
        settings.write_text(
            packaged.replace("/var/lib/shopd", f"{root}/state").replace(":8080", f":{own}")
            + f"SHOP_STRIPE_API_BASE=http://127.0.0.1:{no_stripe}\n",
            encoding="utf-8",
        )
        caddyfile.write_text(CADDYFILE.format(plain=plain), encoding="utf-8")
        asked.touch()
        (root / "bin/systemctl").write_text(f'#!/bin/sh\necho "$*" >>{asked}\n', encoding="utf-8")
        (root / "bin/systemctl").chmod(0o755)
        base = {"PATH": f"{root}/bin:/usr/bin:/bin", "HOME": folder, "XDG_DATA_HOME": f"{root}/data"}
        log = stack.enter_context((root / "log").open("w", encoding="utf-8"))

        def serve(command: list[str], environment: dict[str, str]) -> None:
            process = stack.enter_context(subprocess.Popen(command, env=environment, stdout=log, stderr=log))
            stack.callback(process.terminate)

        command = [shopd, "setup", "--domain", f"localhost:{secure}", "--etc", folder]
        with subprocess.Popen(command, env=base, stdout=subprocess.PIPE, text=True) as setup:
            while setup.poll() is None and "reload-or-restart caddy" not in asked.read_text(encoding="utf-8"):
                time.sleep(0.05)
            serve([shopd, "serve"], base | variables(settings))
            serve(["caddy", "run", "--adapter", "caddyfile", "--config", str(caddyfile)], base)
            link = re.search(r"https://\S+", setup.communicate()[0])
        assert link and setup.returncode == 0, (root / "log").read_text(encoding="utf-8")
        assert asked.read_text(encoding="utf-8").splitlines()[:2] == ["enable shopd caddy", "restart shopd"]
        check_proxy(root, secure, plain)

        # A second run changes only the link.
        before = (variables(settings), caddyfile.read_bytes())
        subprocess.run(command, env=base, check=True, capture_output=True)
        assert {name for name, _ in variables(settings).items() ^ before[0].items()} == {"SHOP_SETUP_TOKEN"}
        assert caddyfile.read_bytes() == before[1] and settings.stat().st_mode & 0o077 == 0

        yield link[0]
        assert "SHOP_ADMIN_KEY=" not in (root / "log").read_text(encoding="utf-8")
