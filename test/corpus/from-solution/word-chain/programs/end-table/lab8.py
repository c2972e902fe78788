from random import randint

def check(word, previous, used):
    if word[0] != previous[len(previous) - 1]:
        return "wrong letter"
    if word in used:
        return "already used"
    return None

previous = ("apple", "tiger", "egg", "rabbit")[randint(0, 3)]
used = [previous]
print("We start with", previous)
a = {"id": 1, "points": 0, "strikes": 0}
b = {"id": 2, "points": 0, "strikes": 0}
now, other = a, b
while a["strikes"] < 3 and b["strikes"] < 3:
    word = input("player %d needs %s > " % (now["id"], previous[-1]))
    error = check(word, previous, used)
    if error:
        now["strikes"] += 1
        print("STRIKE %d (%s)" % (now["strikes"], error))
    else:
        now["points"] += len(word)
        used.append(word)
        previous = word
        print(word, "is accepted, total", now["points"])
    now, other = other, now
print("player  points  strikes")
for p in (a, b):
    print("%6d %7d %8d" % (p["id"], p["points"], p["strikes"]))
if a["points"] == b["points"]:
    print("result: draw")
else:
    print("result: player", 1 if a["points"] > b["points"] else 2, "wins")
