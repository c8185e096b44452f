"""Our real client and referee, joined by a network that loses, copies and reorders."""

import heapq
import random
from collections import Counter
from itertools import count

import pytest

from numbergame.models import Game, Submission
from numbergame.udp import phrases, wire
from numbergame.udp.client import JOIN_PATIENCE_MS, Client
from tests.numbergame.bench import Bench, address

LOSS, COPIES, ROUND_MS = 0.3, 0.2, 5000
SERVER = 0


class Network:
    def __init__(self, rng):
        self.rng, self.now, self.flying, self.order = rng, 0, [], count()

    def send(self, datagram, source, target):
        assert len(datagram) < 1024
        for _ in range(1 + (self.rng.random() < COPIES)):
            if self.rng.random() >= LOSS:
                # A few datagrams are held up for several rounds.
                delay = self.rng.uniform(0, 8000 if self.rng.random() < 0.05 else 250)
                heapq.heappush(
                    self.flying, (self.now + delay, next(self.order), datagram, source, target)
                )

    def arrivals(self):
        while self.flying and self.flying[0][0] <= self.now:
            yield heapq.heappop(self.flying)[2:]


class Person:
    """Plays fresh numbers, some at the last moment, until the round of a planned mistake."""

    def __init__(self, port, network, fresh):
        self.name, self.network, self.fresh = f"Player {port}", network, fresh
        self.mistake = network.rng.choice(["used", "used", "timeout", "left"])
        self.mistake_round = network.rng.randint(2, 5)
        self.made_mistake = False
        self.played, self.news = [], []
        self.client = Client(lambda d: network.send(d, port, SERVER), f"s{port}", self.name, 0)

    def act(self, now):
        client, rng = self.client, self.network.rng
        client.tick(now)
        if client.asking is None or (rng.random() > 0.15 and client.deadline - now > 200):
            return
        if client.asking < self.mistake_round or not self.played:
            self.submit(self.fresh.pop(), "accepted")
            return
        self.made_mistake = True
        if self.mistake == "used":
            self.submit(self.played[0][1], "used")
        elif self.mistake == "left":
            client.leave(now)

    def submit(self, number, verdict):
        self.played.append((self.client.asking, number, verdict))
        self.client.submit(number, self.network.now)


def play(seed):
    rng = random.Random(seed)
    network = Network(rng)
    bench = Bench(send=lambda d, to: network.send(d, SERVER, to[1]), round_ms=ROUND_MS)
    fresh = rng.sample(range(1, 101), 100)
    people = {port: Person(port, network, fresh) for port in range(1, rng.randint(3, 6))}
    while not (bench.referee.done and all(person.client.closed for person in people.values())):
        now = network.now = network.now + wire.RETRY_MS
        assert now < 120_000, f"seed {seed} never ends"
        for datagram, source, target in network.arrivals():
            if target != SERVER:
                people[target].news += people[target].client.receive(datagram, now)
            elif not bench.referee.done:
                bench.referee.receive(datagram, address(source), now)
        bench.referee.tick(now)
        for person in people.values():
            if not person.client.closed:
                person.act(now)
    bench.recorder.write()
    return people.values()


@pytest.mark.django_db
def test_200_lossy_games_eliminate_nobody_wrongly_and_are_recorded_as_played():
    fates = Counter()
    for seed in range(200):
        people = play(seed)
        game = Game.objects.first()
        stored = {player.name: player for player in game.players.all()}
        submissions = list(
            Submission.objects.filter(round__game=game).values_list(
                "player__name", "round__number", "number", "verdict"
            )
        )
        assert game.status == "finished"
        assert len(stored) == len(people)
        for person in people:
            fate = stored[person.name].fate
            fates[fate] += 1
            assert fate == "won" or (person.made_mistake and fate == person.mistake), seed
            rows = [row[1:] for row in submissions if row[0] == person.name]
            # A walkover can end the game while the winner's last number is on its way.
            assert rows == person.played or (fate == "won" and rows == person.played[:-1]), seed
            assert person.news.count(phrases.OK) == stored[person.name].score, seed
            assert (phrases.WINNER in person.news) == (fate == "won"), seed
            assert not person.client.unanswered, seed
    assert min(fates[fate] for fate in ("won", "used", "timeout", "left")) > 50


def test_the_client_gives_up_on_a_server_that_never_answers():
    client = Client(lambda datagram: None, "s", "Ann", 0)
    client.tick(JOIN_PATIENCE_MS + 1)
    assert client.closed
    assert client.unanswered


def test_a_late_join_does_not_seat_a_ghost_in_the_next_game():
    bench = Bench(forever=True)
    join = wire.encode(wire.Request("s", 1, 0, wire.Join("Ann")))
    bench.say(1, join)
    bench.say(2, "Bob")
    bench.say(2, "EXIT")
    [reply] = bench.say(1, join)
    update = wire.read_update(reply.encode())
    assert update.closed
    assert phrases.WINNER in update.news
    assert bench.referee.table.seats == {}


def test_a_restarted_server_tells_an_old_client_that_it_has_no_seat():
    sent = []
    client = Client(sent.append, "s", "Ann", 0)
    client.receive(Bench().say(1, sent[-1])[0].encode(), 0)
    assert client.receive(Bench().say(1, sent[-1])[0].encode(), 0) == [phrases.NOT_JOINED]
    assert client.closed


def test_a_long_backlog_arrives_whole_and_in_order():
    sent, bench = [], Bench()
    client = Client(sent.append, "s", "Ann", 0)
    bench.say(1, sent[-1])
    names = [f"Somebody with number {n}" for n in range(2, 60)]
    for port, name in enumerate(names, 2):
        bench.say(port, name)
    news = []
    for _ in range(5):
        news += client.receive(bench.say(1, sent[-1])[0].encode(), 0)
    assert [line for line in news if "joined" in line] == [phrases.came(name) for name in names]


def test_the_client_takes_no_number_after_its_countdown():
    sent, bench = [], Bench()
    client = Client(sent.append, "s", "Ann", 0)
    bench.say(1, sent[-1])
    bench.say(2, "Bob")
    bench.wait()
    client.receive(bench.say(1, sent[-1])[0].encode(), bench.now)
    assert client.asking == 1
    bench.wait(61_000)
    client.tick(bench.now)
    client.receive(bench.say(1, sent[-1])[0].encode(), bench.now)
    assert client.asking is None
