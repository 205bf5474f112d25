"""Reads the daemon's OpenAPI document and metrics with the usual tools, after Schemathesis has run."""

import os
import sys

from openapi_spec_validator import OpenAPIV31SpecValidator
from prometheus_client.parser import text_string_to_metric_families

from shop import Shop

# A watch never ends, and this shop has no mail server or outside provider. Nothing hands the fuzzer a return key or a
# payment that is stuck. With no key for secrets, it cannot aim the shop at a mail server; nor has it a set-up link.
OUT_OF_REACH = {
    "agent.takeOver",
    "cart.watch",
    "catalog.copyPictures",
    "checkout.return",
    "import.invite",
    "mail.connectServer",
    "mail.resend",
    "mail.resendAll",
    "payment.connectStripe",
    "payment.giveUp",
    "payment.receiveEvent",
    "payment.receiveStripeEvent",
    "staff.claimShop",
}

shop = Shop(sys.argv[1])
document = shop.call("GET", "/openapi.json")
OpenAPIV31SpecValidator(document).validate()

families = {family.name: family for family in text_string_to_metric_families(shop.read("GET", "/metrics").decode())}
assert all(family.type != "unknown" and family.documentation for family in families.values()), families
for name in ["process_cpu_seconds", "shopd_database_up", "shopd_http_connections", "shopd_http_requests_in_flight"]:
    assert families[name].samples[0].value > 0, families[name]
assert os.uname().sysname != "Linux" or families["process_resident_memory_bytes"].samples[0].value > 1 << 20

counts = families["shopd_messages"].samples
for message in {sample.labels["message"] for sample in counts}:
    durations = families["shopd_message_duration_seconds"].samples
    buckets = [sample.value for sample in durations if sample.labels["message"] == message and "le" in sample.labels]
    total = sum(sample.value for sample in counts if sample.labels["message"] == message)
    assert buckets == sorted(buckets) and buckets[-1] == total, (message, buckets, total)

# A run that met only refusals would have checked no reply against its schema.
operations = {operation["operationId"] for path in document["paths"].values() for operation in path.values()}
succeeded = {sample.labels["message"] for sample in counts if sample.labels["outcome"] == "ok" and sample.value}
missed = operations - succeeded - OUT_OF_REACH
assert not missed, f"These never succeeded: {sorted(missed)}"
print(f"{len(succeeded)} of {len(operations)} operations succeeded, in {sum(s.value for s in counts):.0f} requests.")
