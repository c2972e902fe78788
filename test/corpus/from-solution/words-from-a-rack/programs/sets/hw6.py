print("*" * 30)
print("RACK: P-A-I-N-T-E-R-S")
print("1 point per letter, +5 for 6 letters or more")
print("*" * 30)
def value(w):
    return len(w) + 5 * (len(w) >= 6)
played = set()
while len(played) < 5:
    w = input("> ").upper()
    if w == "DONE":
        print("Stopping early.")
        break
    if len(w) < 3:
        print("[X] too short")
    elif not set(w) <= set("PAINTERS") or len(set(w)) < len(w):
        print("[X] not in rack")
    elif w in played:
        print("[X] duplicate")
    else:
        played.add(w)
        print("[OK]", value(w), "pts")
print("Found:", len(played), "| Points:", sum(value(w) for w in played))
