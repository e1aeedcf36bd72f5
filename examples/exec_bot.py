# parlour bot --exec "python3 exec_bot.py" --against computer-easy
import json
import random
import sys

for line in sys.stdin:
    top_row = json.loads(line)["view"]["board"][0]
    column = random.choice([c for c in range(1, 8) if top_row[c - 1] is None])
    print(json.dumps({"type": "drop", "column": column}))
