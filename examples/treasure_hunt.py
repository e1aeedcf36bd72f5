"""A Treasure Hunt bot for Parlour. Change choose(), and run:

    python3 treasure_hunt.py SERVER TOKEN

It starts a hunt and plays it, and then plays any other hunt that you start.
"""

import http.client
import json
import random
import sys
import time
import urllib.error
import urllib.request

KIND = "treasure-hunt"


def choose(game):
    """Gives the action for a hunt that awaits you."""
    # "senses" tells which of "bats", "guard" and "pit" lie behind one of the three exits.
    view = game["view"]
    room = random.choice(view["exits"])
    return {"type": "shoot" if "guard" in view["senses"] else "move", "room": room}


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


def main():
    try:
        username = call("session")["username"]
    except (OSError, ValueError, http.client.HTTPException) as error:
        sys.exit(f"Cannot log in at {SERVER} ({error}). Check the address and the token.")
    print(f"Playing as {username}. Ctrl-C stops.")
    attempt("games", {"kind": KIND})
    while True:
        turns = attempt(f"turns?kind={KIND}&wait=20")
        for game in turns["games"] if turns else []:
            action = choose(game)
            print(f"{SERVER}/games/{game['id']}", action)
            answer = attempt(f"games/{game['id']}/actions?turns={game['turns']}", action)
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
