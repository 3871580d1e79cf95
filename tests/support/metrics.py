"""Test helpers that read Prometheus metrics."""

from collections import Counter

from prometheus_client.parser import text_string_to_metric_families


def counter_value(service, name):
    return service.metrics.registry.get_sample_value(f"runtally_{name}_total")


def parse_metrics(text):
    """Sums the samples by name, and by name and each label value. Names lose their prefix."""
    values = Counter()
    for family in text_string_to_metric_families(text):
        for sample in family.samples:
            name = sample.name.removeprefix("runtally_")
            for key in (name, *((name, label) for label in sample.labels.values())):
                values[key] += sample.value
    return values
