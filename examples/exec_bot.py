# parlour bot --exec "python3 exec_bot.py" --against computer-easy
import json
import random
import sys

for line in sys.stdin:
    top_row = json.loads(line)["view"]["board"][0]
    column = random.choice([c for c, disc in enumerate(top_row, 1) if disc is None])
    print(json.dumps({"type": "drop", "column": column}))
