from prometheus_client.parser import text_string_to_metric_families

from tests.support.players import make_table, ok, request
from tests.support.server import Server


def test_metrics_are_off_unless_asked_for(tmp_path):
    with Server(tmp_path) as server:
        assert request("GET", f"{server.url}/metrics").status_code == 404


def test_metrics_count_answers_and_hold_nothing_that_a_visitor_sent(tmp_path):
    with Server(tmp_path, env={"TIA_METRICS": "1"}) as server, (anna := make_table(server)).socket():
        ok(anna.get())
        request("GET", f"{server.url}/Anna")
        text = request("GET", f"{server.url}/metrics").text
    figures = {
        (each.name, *each.labels.values()): each.value
        for family in text_string_to_metric_families(text)
        for each in family.samples
    }
    assert figures["tia_answers_total", "/api/tables/{table}", "200"] == 1
    assert figures["tia_answers_total", "none", "404"] == 1
    assert (figures["tia_tables",], figures["tia_sockets",]) == (1, 1)
    assert not [secret for secret in (anna.table, anna.token, "Anna", "127.0.0.1") if secret in text]
