"""A Connect 4 bot for Parlour. Change choose(), and run:

    python3 connect_four.py SERVER TOKEN

It plays every Connect 4 game that awaits you. Start one on the server's home page,
against computer-easy or a friend.
"""

import http.client
import json
import random
import sys
import time
import urllib.error
import urllib.parse
import urllib.request

KIND = "connect-four"


def choose(game):
    """Gives the action for a game in which it is your turn."""
    # Rows from the top. A cell holds None, your game["seat"], or the other seat.
    board = game["view"]["board"]
    columns = [column for column, disc in enumerate(board[0], 1) if disc is None]
    return {"type": "drop", "column": random.choice(columns)}


# The rest talks to the server, and needs no change.


def call(path, body=None):
    """GETs the path, or POSTs the body to it."""
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    request = urllib.request.Request(f"{SERVER}/api/{path}", data, headers)
    with urllib.request.urlopen(request, timeout=30) as response:
        return json.load(response)


def attempt(path, body=None):
    """Like call(), but after a refusal or an outage it says why, waits and gives None."""
    try:
        return call(path, body)
    except urllib.error.HTTPError as error:
        if error.code == 401:
            sys.exit("That token is wrong, or has been revoked.")
        ours = "problem+json" in error.headers.get("Content-Type", "")
        problem = json.load(error) if ours else {"code": None, "detail": error}
        if problem["code"] == "too-late":
            return None  # The game has moved on, and choose() will be given the new position.
        print("Refused:", problem["detail"])
    except (OSError, http.client.HTTPException) as error:
        print(f"Lost the server ({error}). Trying again...")
    time.sleep(1)
    return None


def seconds_a_move(game, username):
    """What your clock allows, once running out of time would be a loss. Until then, None."""
    clock, seat = game["clock"], [s and s["username"] for s in game["seats"]].index(username)
    if clock and (clock["allowance"][seat] is None or game["binding"]):
        moves_left = max(1, game["mostTurns"] - game["turns"] // 2)
        return max(clock["remaining"][seat], 1) / 1000 / moves_left + clock["increment"]
    return None


def next_game(games, username, pace):
    """The most urgent game, or any other if your clocks leave time for it, or else None."""
    urgent = [game for game in games if seconds_a_move(game, username)]
    if urgent:
        return min(urgent, key=lambda game: seconds_a_move(game, username))
    query = urllib.parse.urlencode({"user": username, "kind": KIND, "status": "playing"})
    playing = games and attempt(f"games?{query}&limit=200")
    if not playing:
        return None
    allowed = [seconds_a_move(game, username) for game in playing["games"]]
    share_of_time = sum(pace / seconds for seconds in allowed if seconds)
    return random.choice(games) if share_of_time < 0.25 else None


def main():
    try:
        username = call("session")["username"]
    except (OSError, ValueError, http.client.HTTPException) as error:
        sys.exit(f"Cannot log in at {SERVER} ({error}). Check the address and the token.")
    print(f"Playing as {username}. Start a game at {SERVER} and it will be played. Ctrl-C stops.")
    pace = 0.25  # The seconds that a move takes: a guess, until some have been timed.
    while True:
        turns = attempt(f"turns?kind={KIND}&wait=20")
        game = turns and next_game(turns["games"], username, pace)
        if not game:
            time.sleep(0.1)
            continue
        began = time.monotonic()
        action = choose(game)
        print(f"{SERVER}/games/{game['id']}", action)
        answer = attempt(f"games/{game['id']}/actions?turns={game['turns']}", action)
        if game["turns"] >= 2:
            pace += (time.monotonic() - began - pace) / 5
        for event in answer["events"] if answer else []:
            if event["type"] == "ended":
                print("You won!" if event["winner"] == game["seat"] else "The game is over.")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(f"Usage: python3 {sys.argv[0]} SERVER TOKEN")
    SERVER, TOKEN = sys.argv[1].strip().rstrip("/"), sys.argv[2].strip()
    if "://" not in SERVER:
        SERVER = f"http://{SERVER}"
    try:
        main()
    except KeyboardInterrupt:
        pass
