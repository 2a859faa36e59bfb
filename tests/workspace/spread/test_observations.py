import json

import pytest

from claims.models import Cau, Document
from workspace.audit.models import AuditEntry
from workspace.imports.models import Upload
from workspace.spread.models import Graph, Observation, Outlook, Series

RATE = "Unemployment in Seoul rose to 7% in 2024."


def matches(api):
    series = api.get("/api/spread/series").json()["results"]
    return {each["text"]: [(m["cau"], m["by"]) for m in each["matches"]] for each in series}


def everything():
    return [list(model.objects.values()) for model in (Series, Observation, Graph, Outlook)]


def test_series_are_matched_by_id_address_and_wording(api, claims, paste, observe):
    rate, mayor, water = claims
    bridge = paste("The bridge cost $4 million.", url="https://post.example/p/1").caus.get().pk
    expected = {
        f"cau/{mayor}": [(mayor, "id")],
        "https://www.post.example/p/1/?utm_source=x": [(bridge, "address")],
        "나래시 수돗물에서 수은이 검출됐다": [(water, "wording")],
        "In 2024, Seoul's unemployment rate climbed to 7%.": [(rate, "wording")],
        "Unemployment in Seoul rose to 12% in 2024.": [],
        "The mayor did not resign in May.": [],
        "나래시 수돗물에서 수은이 검출되지 않았다.": [],
        "cau/999999": [],
    }
    assert observe(dict.fromkeys(expected, (5, 3)))["unmatched"] == 4
    assert matches(api) == expected
    assert "rose to 12%" in api.get("/spread/observations?matched=false").text


def test_a_files_own_numbering_names_no_cau_unless_its_header_says_so(api, claims, upload):
    rate, mayor, _ = claims
    Document.objects.update(external_id=str(rate))
    upload(f"claim,time,views\n{rate},1,5\n#{mayor},1,5\n")
    upload(f"CAU id,time,views\n{mayor},1,5\n")
    assert matches(api) == {str(rate): [], f"#{mayor}": [], f"cau/{mayor}": [(mayor, "id")]}


def test_a_persons_match_stands_and_the_machines_follows_the_wording(
    api, boss, claims, paste, observe, work, spread
):
    rate, mayor, _ = claims
    later = "The bridge cost $4 million."
    observe({"rumour-7": [5, 3], RATE: [9, 4], later: [2, 1]})
    address = f"/api/spread/series/{Series.objects.get(text='rumour-7').pk}"
    api.post(f"{address}/match", {"caus": [mayor]})
    api.post(f"/api/cau/{rate}/wording", {"normalized": RATE.replace("7%", "12%"), "revision": 1})
    bridge = paste(later).caus.get().pk
    assert matches(api) == {"rumour-7": [(mayor, "person")], RATE: [], later: [(bridge, "wording")]}
    assert [spread(cau)["risk"] is None for cau in (rate, mayor, bridge)] == [True, False, False]

    assert boss.delete(address).status_code == 204
    work()
    assert spread(mayor)["outlook"] is None


def test_bad_rows_are_reported_and_importing_again_changes_nothing(claims, upload, seen):
    rate = claims[0]
    name = f"cau/{rate}"
    rows = f"Claim;Time;Views\n{name};1;40\n{name};2;lots\n{name};3;25\n;4;1\n{name};4;30\n"
    first = upload(rows)["result"]
    assert (first["added"], first["refused"]) == (3, 2)
    assert "Row 3" in first["refusals"][0]["reason"]
    assert not Upload.objects.exists()
    before = everything()
    again = upload(rows)["result"]
    assert (again["added"], again["updated"], again["unchanged"]) == (0, 0, 3)
    assert everything() == before

    assert upload(f"claim,time,views\ncau/{rate},4,35\n")["result"]["updated"] == 1
    assert seen(rate, "views") == [40, 25, 35]


def test_an_absurd_time_or_count_costs_only_its_row(db, upload):
    rows = ["claim,time,views", "a,2025-03-01,5", "a,0205-03-02,4", "a,2025-03-03,1e300"]
    result = upload("\n".join(rows))["result"]
    assert (result["added"], result["refused"]) == (1, 2)


def test_readings_of_one_address_are_not_added_up_as_posts(db, upload):
    rows = [f"https://a.example/{n},2025-03-01 {hour}:00,9" for n in (1, 2) for hour in (10, 11)]
    assert "“claim”" in upload("\n".join(["url,time,views", *rows]), expect="failed")["error"]


@pytest.mark.parametrize("text", ["claim,time,views\n", "name,size\na,1\n"])
def test_a_file_with_no_observations_says_so(db, upload, text):
    assert "spread.csv" in upload(text, expect="failed")["error"]


def test_running_totals_with_a_gap_and_counts_by_step_agree(claims, upload, observe, seen):
    rate, mayor, _ = claims
    hours = [0, 1, 2, 3, 5, 6, 7, 8]
    totals = [f"cau/{rate},2025-03-01 {hour:02}:00,{10 * (hour + 1)}" for hour in hours]
    assert upload("\n".join(["claim,time,views", *totals]))["result"]["totals"] == ["views"]
    observe({mayor: [10, 12, 9]})
    assert (seen(rate, "views"), seen(mayor, "views")) == ([10] * 8, [10, 12, 9])
    upload(f"claim,time,views\ncau/{rate},2025-03-01 09:00,97\n")
    assert seen(rate, "views")[-2:] == [10, 7]


def test_a_daily_file_is_put_on_the_hourly_clock(claims, upload, observe, seen):
    rate, mayor, _ = claims
    observe({rate: [10, 12, 9, 4]})
    upload(f"claim,time,views\ncau/{mayor},2025-03-01,2400\ncau/{mayor},2025-03-02,480\n")
    assert seen(mayor, "views") == pytest.approx([100, 20])


def test_a_time_with_no_zone_is_the_uploaders(claims, analyst, boss, upload, spread):
    analyst.time_zone = "Asia/Seoul"
    analyst.save()
    rows = f"claim,time,views\ncau/{claims[0]},2025-03-01 09:00,4\n"
    upload(rows)
    assert spread(claims[0])["outlook"]["steps"][0]["time"] == "2025-03-01T00:00:00+00:00"
    assert upload(rows, by=boss)["result"]["added"] == 0


def test_a_chat_counts_only_the_messages_that_pass_a_claim_on(api, claims, upload, seen):
    said = {
        "10:05": RATE,
        "10:40": "Wow. In 2024, Seoul's unemployment rate climbed to 7%.",
        "10:45": "It is false that unemployment in Seoul rose to 7% in 2024.",
        "10:50": "Did unemployment in Seoul rise to 7% in 2024?",
        "12:30": RATE,
        "12:45": "Lunch, anyone?",
    }
    messages = [
        {"id": id, "type": "message", "date": f"2025-03-01T{time}:00", "from": "A", "text": text}
        for id, (time, text) in enumerate(said.items())
    ]
    chat = json.dumps({"name": "News", "type": "public_channel", "id": 7, "messages": messages})
    assert upload(chat, "result.json")["result"]["added"] == 6
    assert seen(claims[0], "posts") == [2, 0, 1]
    assert api.get("/api/causal/graphs").json()["results"][0]["claims"] == 1
    assert upload(chat, "result.json")["result"]["unchanged"] == 6


@pytest.mark.parametrize(
    ("header", "cells"),
    [("claim,time", ["", "", ""]), ("claim,time,text,shares", [",Look,2", ",Wow,0", ",Hm,1"])],
)
def test_a_list_of_timed_posts_is_counted_by_step(claims, upload, seen, header, cells):
    times = ["10:05", "10:05", "11:30"]
    rows = [
        f"cau/{claims[1]},2025-03-01 {time}{more}" for time, more in zip(times, cells, strict=True)
    ]
    assert upload("\n".join([header, *rows]))["result"]["kind"] == "posts"
    assert seen(claims[1], "posts") == [2, 1]


def test_linked_repeats_share_their_posts_and_count_them_once(
    api, claims, paste, upload, work, seen
):
    rate, in_korean = claims[0], "2024년 서울의 실업률은 7%로 올랐다."
    again, korean = (paste(text).caus.get().pk for text in (RATE, in_korean))
    posts = [f"{RATE},2025-03-01 10:05,a,100", f"{in_korean},2025-03-01 10:10,b,30"]
    upload("\n".join(["text,time,author,views", *posts]))
    assert [seen(cau, "views") for cau in (rate, again, korean)] == [[100], [100], [30]]
    for other in (again, korean):
        api.post(f"/api/cau/{rate}/repeat", {"other": other, "status": "linked"})
    work()
    assert [seen(cau, "views") for cau in (rate, again, korean)] == [[130]] * 3
    assert [cau.pk for cau in api.get("/spread").context["riskiest"]] == [rate]
    together, alone = (
        api.post("/api/interventions/simulate", {"caus": caus}).json()["risk"]
        for caus in ([rate, again, korean], [korean])
    )
    assert together == alone


def test_responses_and_publications_are_actions_in_the_history(
    api, boss, claims, decide, observe, work, seen, spread
):
    rate = claims[0]
    observe({rate: [9, 7, 8, 5, 6] * 3}, counts="steps")
    label = {"action": "label", "started_at": "2025-03-01T01:10Z"}
    api.post(f"/api/cau/{rate}/responses", label)
    api.post(f"/api/cau/{rate}/responses", {**label, "ended_at": "2025-03-01T03:00Z"})
    decision = decide(Cau.objects.get(pk=rate))
    boss.post(f"{decision}/sign-off")
    article = {"url": "https://desk.example/1", "date": "2025-03-01", "write_up": "Unproven."}
    assert boss.post(f"{decision}/publish", article).status_code == 200
    work()
    assert seen(rate, "label")[:5] == [0, 1, 1, 0, 0]
    assert seen(rate, "fact_check") == [0] * 12 + [1] * 3
    assert seen(rate, "belief") == [0.5] * 15

    published, recorded = spread(rate)["responses"]
    assert (published["id"], published["action"]) == (None, "fact_check")
    api.delete(f"/api/spread/responses/{recorded['id']}")
    work()
    assert seen(rate, "label") == [None] * 15
    assert AuditEntry.objects.filter(action__startswith="spread.response").count() == 3


@pytest.mark.parametrize(
    "times",
    [{"started_at": "2199-01-01T00:00Z"}, {"started_at": "2025-03-02", "ended_at": "2025-03-01"}],
)
def test_an_impossible_response_is_refused(api, cau, times):
    refused = api.post(f"/api/cau/{cau.pk}/responses", {"action": "label", **times})
    assert refused.status_code == 400
