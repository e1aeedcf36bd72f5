"""A Treasure Hunt bot for Parlour. Change choose(), and run:

    python3 treasure_hunt.py SERVER TOKEN

It starts a hunt and plays it, and then plays any other hunt that you start.

To play a series and see its score:

    python3 treasure_hunt.py SERVER TOKEN --games 10
"""

import argparse
import collections
import contextlib
import http.client
import json
import random
import sys
import threading
import time
import traceback
import urllib.error
import urllib.parse
import urllib.request

KIND = "treasure-hunt"
PLAYERS = 1


def choose(game):
    """Gives the action for a hunt that awaits you."""
    # "senses" tells which of "bats", "guard" and "pit" lie behind one of the three exits.
    view = game["view"]
    room = random.choice(view["exits"])
    return {"type": "shoot" if "guard" in view["senses"] else "move", "room": room}


# The rest talks to the server, and needs no change.

playing = {}  # Your unfinished games by id, as they were last seen.
printed = collections.defaultdict(str)  # The end of what choose() has printed in each.
series = {}  # The outcome of each game of the series by id, or None while it is being played.


def call(path, body=None):
    """GETs the path, or POSTs the body to it."""
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    request = urllib.request.Request(f"{SERVER}/api/{path}", data, headers)
    with urllib.request.urlopen(request, timeout=30) as response:
        return json.loads(response.read() or "{}")


def attempt(path, body=None, refused=print):
    """Like call(), but gives {} after an outage, or after telling refused() the server's reason."""
    try:
        return call(path, body)
    except urllib.error.HTTPError as error:
        if error.code == 401:
            sys.exit("That token is wrong, or has been revoked.")
        ours = "problem+json" in error.headers.get("Content-Type", "")
        if ours and error.code < 429:
            problem = json.load(error)
            # These only say that the game has moved on. choose() will be given the new position.
            if problem["code"] not in ("too-late", "game-over", "already-started"):
                refused(problem["detail"])
            return {}
        print(f"The server is busy ({error}). Trying again...")
    except (OSError, ValueError, http.client.HTTPException) as error:
        print(f"Lost the server ({error}). Trying again...")
    time.sleep(1)
    return {}


def record(game, text):
    printed[game["id"]] = (printed[game["id"]] + text).replace(TOKEN, "[token]")[-4000:]


def attach_report(game, reason, message):
    """Attaches what went wrong to the game, for you and your teacher. Play does not wait for it."""
    message = message.replace(TOKEN, "[token]")[:500]
    body = {"reason": reason, "message": message, "output": printed[game["id"]]}

    def send():
        with contextlib.suppress(Exception):
            call(f"games/{game['id']}/reports", body)

    threading.Thread(target=send).start()


class Recorder:
    """Prints as usual, and remembers what was printed."""

    def __init__(self, stream, game):
        self.stream, self.game = stream, game

    def write(self, text):
        record(self.game, text)
        return self.stream.write(text)

    def __getattr__(self, name):
        return getattr(self.stream, name)


def ask_choose(game):
    """Gives the action that choose() picks. If it crashes or outlasts the clock, says so."""

    def overdue():
        where = traceback.format_stack(sys._current_frames()[threading.main_thread().ident])
        record(game, "When the time ran out, it was here:\n" + "".join(where[3:]))
        attach_report(game, "timeout", "choose() was still running when the clock ran out.")

    clock, seat = game["clock"], game["seat"]
    ms_left = clock and (clock["allowance"][seat] or clock["remaining"][seat])
    alarm = threading.Timer((ms_left or 0) / 1000, overdue)
    if clock and seat in clock["running"]:
        alarm.start()
    try:
        with contextlib.redirect_stdout(Recorder(sys.stdout, game)):
            with contextlib.redirect_stderr(Recorder(sys.stderr, game)):
                return json.loads(json.dumps(choose(game))) or {}
    except Exception as error:
        record(game, traceback.format_exc())
        attach_report(game, "crash", f"{type(error).__name__}: {error}")
        raise
    finally:
        alarm.cancel()


def send_action(game, action):
    """Sends the action, and in the same request waits for the games that await you next."""

    def refused(reason):
        print(f"Refused: {reason}  {SERVER}/games/{game['id']}")
        attach_report(game, "refusal", f"{json.dumps(action)} was refused: {reason}")
        time.sleep(1)

    query = f"turns={game['turns']}&next=any&kind={KIND}&wait=5"
    answer = attempt(f"games/{game['id']}/actions?{query}", action, refused)
    if answer.get("game"):
        show_result(answer["game"])
    return answer.get("games", [])


def show_result(game):
    """Prints the result of a game that has ended, or has been deleted."""
    outcome = game["outcomes"][game["seat"]] or "aborted"
    reason = game["result"] and game["result"]["reason"]
    if (outcome, reason) == ("lost", "timeout"):
        attach_report(game, "timeout", "The clock ran out.")
    playing.pop(game["id"], None)
    printed.pop(game["id"], None)
    title = "Game over"
    if game["id"] in series:
        series[game["id"]] = outcome
        title = f"Game {len(series)} of {GAMES}"
    how = f" by {reason}" if reason in ("resignation", "timeout") else ""
    print(f"{title}: {outcome}{how}  {SERVER}/games/{game['id']}", flush=True)


def check_games(username):
    """Learns of the clocks and the endings of games that do not await you."""
    query = urllib.parse.urlencode({"user": username, "kind": KIND, "status": "playing"})
    listing = attempt(f"games?{query}&limit=200")
    unlisted = dict(playing) if listing else {}
    for game in listing.get("games", []):
        seat = [player["username"] for player in game["seats"]].index(username)
        playing[game["id"]] = {**game, "seat": seat}
        unlisted.pop(game["id"], None)
    for known in unlisted.values():
        game = attempt(f"games/{known['id']}", refused=lambda reason: show_result(known))
        if game.get("result"):
            show_result(game)


def seconds_a_move(game):
    """What your clock allows, once running out of time would be a loss. Until then, None."""
    clock, seat = game["clock"], game["seat"]
    if clock and (clock["allowance"][seat] is None or game["binding"]):
        moves_left = max(1, game["mostTurns"] - game["turns"] // 2) if game["mostTurns"] else 30
        return max(clock["remaining"][seat], 1) / 1000 / moves_left + clock["increment"]
    return None


def next_game(games, pace):
    """The most urgent game, or any other if your clocks leave time for it, or else None."""
    marked = [game for game in games if game["attemptId"]]  # An assignment's games come first.
    urgent = marked or [game for game in games if seconds_a_move(game)]
    if urgent:
        return min(urgent, key=lambda game: seconds_a_move(game) or 0)
    share_of_time = sum(pace / each for each in map(seconds_a_move, playing.values()) if each)
    return random.choice(games) if games and share_of_time < 0.25 else None


def start_game():
    """Starts a game in which you take the next seat."""
    terms = {"opponent": OPPONENT, "seat": len(series) % PLAYERS} if OPPONENT else {}
    game = attempt("games", {"kind": KIND, **terms}, refused=sys.exit)
    if game:
        playing[game["id"]] = game
    if game and GAMES:
        series[game["id"]] = None


def main():
    try:
        username = call("session")["username"]
    except (OSError, ValueError, http.client.HTTPException) as error:
        sys.exit(f"Cannot log in at {SERVER} ({error}). Check the address and the token.")
    pace = 0.25  # The seconds that a move takes: a guess, until some have been timed.
    print(f"Playing as {username} at {SERVER}. Ctrl-C stops.", flush=True)
    if PLAYERS == 1 and not GAMES:
        start_game()

    games, next_check, lag = [], 0, 0  # lag is the seconds that a request takes.
    while not GAMES or len(series) < GAMES or None in series.values():
        if GAMES and None not in series.values():
            start_game()
        began = time.monotonic()
        if began >= next_check:
            check_games(username)
            lag, next_check = time.monotonic() - began, time.monotonic() + 4
            games = [game for game in games if game["id"] in playing]
            continue
        game = next_game(games, pace)
        if not game:
            query = "wait=5"
            if games:  # They must wait for your timed games, so ask only about the others.
                time.sleep(0.1)
                games, next_check = games[:400], 0
                query = "wait=2&except=" + ",".join(game["id"] for game in games)
            games += attempt(f"turns?kind={KIND}&{query}").get("games", [])
            continue

        playing[game["id"]] = game
        action = ask_choose(game)
        seconds = time.monotonic() - began
        record(game, f"Turn {game['turns'] + 1}: chose {json.dumps(action)} in {seconds:.2f} s\n")
        if game["turns"] >= 2:
            pace += (seconds + lag - pace) / 5
        if game["clock"] and not seconds_a_move(game):
            next_check = 0  # This move may start your clock.
        games = send_action(game, action)

    counts = collections.Counter({"won": 0, "lost": 0, "drawn": 0})
    counts.update(series.values())
    score = ", ".join(f"{count} {outcome}" for outcome, count in counts.items())
    print(f"Final score against {OPPONENT}: {score}" if OPPONENT else f"Final score: {score}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("server", help="such as http://192.168.1.20:4567")
    parser.add_argument("token", help="from your account page, or your login slip")
    parser.add_argument("--against", metavar="USERNAME", help="play a series against this user")
    parser.add_argument("--games", type=int, help="the length of the series (default: 10)")
    args = parser.parse_args()
    SERVER, TOKEN = args.server.strip().rstrip("/"), args.token.strip()
    OPPONENT, GAMES = args.against, args.games or (10 if args.against else 0)
    if "://" not in SERVER:
        SERVER = f"http://{SERVER}"
    if args.games is not None and args.games < 1:
        parser.error("--games takes a whole number from 1")
    if GAMES and PLAYERS > 1 and not OPPONENT:
        parser.error("a series needs an opponent, such as --against computer-easy")
    with contextlib.suppress(KeyboardInterrupt):
        main()
