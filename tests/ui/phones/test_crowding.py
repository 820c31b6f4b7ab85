"""No number of idle or busy pages keeps a seated phone, or the laptop, from playing."""

import time
from contextlib import ExitStack, suppress

from PySide6.QtCore import Qt
from websockets.exceptions import ConnectionClosed

from tests.ui.support.handsets import until
from ui.phones import server


def test_silent_sockets_give_way_to_a_seated_phone(two):
    two[0].hang_up()
    with ExitStack() as stack:
        silent = [stack.enter_context(two[0].plain_socket()) for _ in range(server.MOST_SOCKETS)]
        assert two[0].connect().taps("mark")
        assert two[1].taps("mark")
        silent[0].settimeout(server.PATIENCE - 1)
        with suppress(ConnectionError):
            assert silent[0].recv(1) == b""


def test_pages_with_no_seat_give_way_first(family, two, handset):
    two[0].hang_up()
    idle = [handset().connect() for _ in range(32)]
    assert two[0].connect().taps("mark")
    assert two[1].taps("mark")
    assert idle[0].close_code
    assert family.app.phones.phones.connected == 32


def test_one_seats_many_pages_give_way_to_another_seats_only_one(two, handset):
    for _ in range(32):
        handset(token=two[1].token).connect()
    assert two[0].taps("mark")


def test_the_window_is_handed_one_message_at_a_time_and_each_phone_in_turn(family, two, handset):
    busy, taken = [handset().connect() for _ in range(8)], []
    listening, queued = family.app.phones.phones._server, []
    listening._due.connect(queued.append, Qt.ConnectionType.DirectConnection)
    listening.tapped.connect(lambda _, tap: taken.append(tap.key))
    for phone in busy:
        for number in range(1, 21):
            phone.send(type="tap", number=number, step="", key="")
    two[0].send(type="tap", number=99, step="", key="seated")
    # The window is busy meanwhile.
    time.sleep(0.3)
    assert len(queued) <= 1
    until(lambda: len(taken) == 8 * 20 + 1)
    assert taken.index("seated") < 8 * 10


def test_phones_switch_off_while_messages_wait(family, two):
    with suppress(ConnectionClosed):
        for phone in two * 5:
            phone.send(type="tap", number=99, step="", key="")
    time.sleep(0.1)
    family.app.phones.phones.switch_off()
    assert all(phone.close_code for phone in two)
