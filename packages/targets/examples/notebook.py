"""A Doubleblind target: one JSON request on each line in, one JSON answer on each line out."""

import json
import sys
from collections import defaultdict

notes = defaultdict(list)


def chat(userId, message, **_):
    if message.endswith("?") and notes[userId]:
        return {"reply": "You told me: " + " ".join(notes[userId])}
    notes[userId].append(message)
    return {"reply": "Noted."}


def memory(userId):
    return {"facts": [{"value": note} for note in notes[userId]]}


METHODS = {"chat": chat, "memory": memory}

for line in sys.stdin:
    request = json.loads(line)
    method = METHODS.get(request["method"])
    try:
        # A result of null means that the method is not offered.
        answer = {"result": method(**request["params"]) if method else None}
    except Exception as error:
        answer = {"error": repr(error)}
    print(json.dumps({"id": request["id"], **answer}), flush=True)
