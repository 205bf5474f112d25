"""Has standardwebhooks verify the shop's webhooks, and aiosmtpd receive its mail.

It prints the mail server's URL, then reads the URL of a daemon that was started with it.
"""

import sys
from contextlib import suppress
from email import message_from_string, policy
from email.header import decode_header, make_header
from typing import Any

from standardwebhooks.exceptions import WebhookVerificationError
from standardwebhooks.webhooks import Webhook

from receivers import MailServer, Post, WebhookReceiver
from shop import Shop

PATIENCE = 90
SHOP_NAME = 'Thé "Maison", <eve@example.com> 🍵 =?utf-8?q?x?= et une très longue enseigne'
BUYER_NAME = "Zoë = Bcc: eve@example.com " + "長い名前" * 20
EVENTS = ["order.placed", "order.paid", "order.fulfilled", "order.refunded"]


def verifies(secret: str, post: Post) -> bool:
    with suppress(WebhookVerificationError):
        return bool(Webhook(secret).verify(post.body, post.headers))
    return False


def check_webhooks(shop: Shop, receiver: WebhookReceiver, secret: str, order: Any) -> None:
    posts = [receiver.accepted.get(timeout=PATIENCE) for _ in EVENTS]
    bodies = [Webhook(secret).verify(post.body, post.headers) for post in posts]
    data = {body["type"]: body["data"] for body in bodies}
    assert sorted(data) == sorted(EVENTS), data
    assert data["order.refunded"] == order, (data["order.refunded"], order)
    assert not verifies(secret, Post(posts[0].headers, posts[0].body + b" "))

    first = receiver.turned_away[0]
    delivery = first.headers["webhook-id"]
    assert [post.body for post in posts if post.headers["webhook-id"] == delivery] == [first.body]

    new_secret = shop.call("POST", "/v1/admin/webhooks/erp/rotate-secret")["secret"]
    shop.call("POST", f"/v1/admin/webhooks/erp/deliveries/{delivery}/replay")
    replayed = receiver.accepted.get(timeout=PATIENCE)
    assert replayed.body == first.body and verifies(secret, replayed) and verifies(new_secret, replayed)
    assert not verifies(new_secret, first)


def check_mail(shop: Shop, server: MailServer, order: Any) -> None:
    envelopes = [server.accepted.get(timeout=PATIENCE) for _ in range(4)]
    assert sorted(envelope.rcpt_tos for envelope in envelopes) == [["owner@shop.example"], *[["zoë@example.com"]] * 3]
    assert server.turned_away[0].content in [envelope.content for envelope in envelopes]

    mails = shop.call("GET", "/v1/admin/mail")["items"]
    written = {f"<{mail['delivery']['id']}@shop.example>": mail["letter"] for mail in mails}
    texts = []
    for envelope in envelopes:
        assert envelope.original_content
        source = envelope.original_content.decode()
        message = message_from_string(source, policy=policy.default)
        letter = written.pop(message["Message-ID"])
        assert not message.defects and message["Date"].datetime.tzinfo
        assert envelope.mail_from == "hello@shop.example"
        assert [address.addr_spec for address in message["From"].addresses] == ["hello@shop.example"]
        # The newer parser puts spaces between a name's encoded words, against RFC 2047; the older one does not.
        sender = str(make_header(decode_header(message_from_string(source)["From"])))
        assert sender == f"{SHOP_NAME} <hello@shop.example>", sender
        assert message["To"] == letter["to"] and message["Subject"] == letter["subject"], message
        plain, rich = message.iter_parts()
        assert (plain.get_content_type(), rich.get_content_type()) == ("text/plain", "text/html")
        assert f'href="https://shop.example/orders/{order["id"]}"' in rich.get_content()
        text = plain.get_content().replace("\r\n", "\n")
        assert text == letter["text"] + "\n", text
        assert f"https://shop.example/orders/{order['id']}\n" in text
        texts.append(text)
    assert not written
    for phrase in [f"{BUYER_NAME}\n.\nKöln", "Tracking number: 1Z9", "refunded $5.00"]:
        assert any(phrase in text for text in texts), phrase


def main() -> None:
    receiver, mail_server = WebhookReceiver(), MailServer()
    print(mail_server.url, flush=True)
    shop = Shop(input())

    shop.call("PATCH", "/v1/admin/shop", name=SHOP_NAME)
    addresses = {"from": "hello@shop.example", "merchant": "owner@shop.example"}
    shop.call("PATCH", "/v1/admin/mail-settings", **addresses)
    secret = shop.call("PUT", "/v1/admin/webhooks/erp", url=receiver.url, events=EVENTS)["secret"]
    shop.call("PUT", "/v1/admin/products/tea", title="Sencha 煎茶", variants=[{"sku": "TEA", "prices": {"USD": 1250}}])
    order = shop.buy("TEA", "zoë@example.com", BUYER_NAME)
    shop.call("POST", f"/v1/admin/orders/{order['id']}/fulfillments", tracking={"number": "1Z9"})
    order = shop.call("POST", f"/v1/admin/orders/{order['id']}/refunds", amount=500)

    check_webhooks(shop, receiver, secret, order)
    check_mail(shop, mail_server, order)
    print("The webhooks verified, and the mail arrived as it was written.", file=sys.stderr)


if __name__ == "__main__":
    main()
