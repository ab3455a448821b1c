"""What a visitor can and cannot do with a kernel."""

import json
import uuid
from itertools import islice

import pytest
import websocket

from tests.support.server import wait_until

CLOSED = (ConnectionError, websocket.WebSocketConnectionClosedException)


@pytest.mark.parametrize("channel", ["shell", "control"])
def test_a_visitor_cannot_run_or_inspect_code(stranger, tmp_path, channel):
    visitor = stranger().open("fall").connect()
    code = {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False, "cursor_pos": 4}
    kinds = ("execute", "inspect", "complete", "history", "debug", "shutdown", "create_subshell")
    asked = {visitor.send(f"{kind}_request", code | {"restart": False}, channel=channel) for kind in kinds}
    assert visitor.hello()["order"]
    assert not asked & {message["parent"].get("msg_id") for message in visitor.heard}
    assert not (tmp_path / "ran").exists()


def test_a_visitor_cannot_move_a_limit_or_make_widgets(stranger):
    visitor = stranger().open("poison").connect()
    before = visitor.widget_states()
    [slider] = visitor.widgets
    assert before[slider]["max"] == 10
    visitor.send("comm_msg", {"comm_id": slider, "data": {"method": "update", "state": {"max": 999}}})
    opening = {
        "comm_id": uuid.uuid4().hex,
        "target_name": "jupyter.widget",
        "data": {"state": before[slider]},
    }
    visitor.send("comm_open", opening, metadata={"version": "2.1.0"})
    assert visitor.widget_states() == before


def test_a_visitor_sets_the_value_or_selection_of_shown_stock_controls_and_nothing_else(
    public_server, stranger
):
    visitor = stranger().open("controls").connect()
    before = visitor.widget_states()
    wishes = {"value": 1, "index": 1, "selected_index": 1, "max": 7, "disabled": False, "width": "1px"}
    for model, state in before.items():
        wish = wishes | ({"value": "1"} if state["_model_name"] == "HTMLModel" else {}) | {"outputs": []}
        for data in (
            {"method": "update", "state": wish},
            {"method": "custom", "content": {"event": "click"}},
        ):
            visitor.ask("comm_msg", {"comm_id": model, "data": data})
    changed = {
        (state.get("description", state["_model_name"]), trait)
        for model, state in visitor.widget_states().items()
        for trait in state
        if state[trait] != before[model][trait]
    }
    assert changed == {
        ("slider", "value"),
        ("menu", "index"),
        ("in_output", "value"),
        ("TabModel", "selected_index"),
    }
    assert "could not be worked out" in json.dumps(before)
    assert "SECRET" not in json.dumps([visitor.heard, visitor.seat, visitor.response.text])
    assert "SECRET in an Output" in public_server.log


def test_a_visitor_cannot_point_a_panel_at_a_file(stranger, tmp_path):
    script = tmp_path / "secret.js"
    script.write_text("SECRET file")
    visitor = stranger().open("parts").connect()
    panel = visitor.widgets[0]
    before = visitor.widget_states()[panel]["_esm"]
    visitor.send("comm_msg", {"comm_id": panel, "data": {"method": "update", "state": {"_esm": str(script)}}})
    assert visitor.widget_states()[panel]["_esm"] == before


def test_prints_and_tracebacks_stay_on_the_server(public_server, stranger):
    visitor = stranger().open("poison").connect()
    assert visitor.ask("comm_msg", visitor.custom({})) == []
    wait_until(lambda: "SECRET in a callback" in public_server.log, "the log names the error")
    assert "poison.ipynb, a widget's callback, failed" in public_server.log
    assert "SECRET" not in json.dumps(visitor.heard)


def test_a_panel_that_fails_tells_the_log_why_and_goes_on(public_server, stranger):
    visitor = stranger().open("fall").connect()
    assert visitor.act("no_such_action")["problem"]
    wait_until(lambda: "on_no_such_action" in public_server.log, "the log names the error")
    assert "no_such_action" not in json.dumps(visitor.heard)
    assert not visitor.act("set", name="height", value="7")["problem"]


def test_a_kernel_belongs_to_one_visitor(public_server, stranger):
    owner, other = stranger().open("fall"), stranger().open("fall")
    model = f"{public_server.root}api/kernels/{owner.kernel_id}"
    assert other.http.get(model).status_code == 404
    with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
        other.connect(owner.kernel_id)
    other.leave(owner.kernel_id)
    assert owner.http.get(model).json()["id"] == owner.kernel_id
    assert owner.connect().hello()["order"]
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        owner.connect()


def test_visitors_share_no_widgets_settings_or_dice(stranger):
    first, second = (stranger().open("fall", height=50, surface="hard").connect() for _ in range(2))
    assert not first.widget_states().keys() & second.widget_states().keys()
    assert first.hello() == second.hello()
    assert first.act("roll") != second.act("roll")
    assert first.act("set", name="height", value="777")["link"]["height"] == "777"
    assert second.act("set", name="surface", value="soft")["link"]["height"] == "50"


def test_another_site_cannot_use_a_visitors_kernel(public_server, stranger):
    visitor = stranger().open("fall")
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        visitor.connect(origin="https://elsewhere.example")
    without_token = visitor.http.post(f"{public_server.root}voila/api/shutdown/{visitor.kernel_id}")
    assert without_token.status_code == 403
    assert visitor.http.post(f"{public_server.root}api/seats/fall").status_code == 403
    assert public_server.health()["in_use"] == 1
    assert visitor.leave().status_code == 204
    assert public_server.health()["in_use"] == 0


@pytest.mark.parametrize(
    "frame",
    [b"", b"\xff" * 64, (3).to_bytes(8, "little") + b"\x00" * 24, b"\x06" + b"\x00" * 7 + b"nonsense" * 9],
)
def test_a_malformed_frame_is_ignored(stranger, frame):
    visitor = stranger().open("fall").connect()
    visitor.socket.send_binary(frame)
    assert visitor.hello()["order"]


def test_the_older_protocol_is_no_way_round(public_server, stranger, tmp_path):
    visitor = stranger().open("fall").connect(subprotocols=())
    header = {"msg_id": "1", "msg_type": "execute_request", "version": "5.3"}
    content = {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False}
    visitor.socket.send(
        json.dumps({"header": header, "parent_header": {}, "metadata": {}, "content": content})
    )
    public_server.wait_for_kernels_in_use(0)
    assert not (tmp_path / "ran").exists()


def test_an_upload_of_16_mib_fits_and_a_larger_message_ends_the_visit(public_server, stranger):
    visitor = stranger().open("fall").connect()
    assert visitor.act("set", buffers=[bytes(16 * 2**20)], name="height", value="7")["order"]
    with pytest.raises(CLOSED):
        visitor.act("set", buffers=[bytes(18 * 2**20)], name="height", value="8")
    public_server.wait_for_kernels_in_use(0)


@pytest.mark.parametrize(("messages", "size"), [(150, 1), (4, 10 * 2**20)])
def test_messages_cannot_pile_up_behind_a_slow_kernel(public_server, stranger, messages, size):
    visitor = stranger().open("cancer").connect()
    with pytest.raises(CLOSED):
        for _ in range(messages):
            visitor.send("comm_msg", visitor.custom({}), buffers=[bytes(size)])
        while True:
            visitor.receive()
    public_server.wait_for_kernels_in_use(0)


def test_the_server_keeps_speaking_while_the_kernel_works(stranger):
    visitor = stranger().open("cancer").connect()
    asked = visitor.send("comm_msg", visitor.custom({}))
    while visitor.receive()["parent"].get("msg_id") != asked:
        pass
    # What Jupyter's probes leave comes in between, and must not pass for the end of the work.
    later = (visitor.receive() for _ in range(12))
    repeated = (message["content"] for message in later if message["parent"].get("msg_id") == asked)
    assert list(islice(repeated, 2)) == [{"execution_state": "busy"}] * 2


def test_many_answered_messages_are_welcome(stranger):
    visitor = stranger().open("fall").connect()
    for _ in range(150):
        visitor.ask("comm_info_request", {})
    assert visitor.hello()["order"]
