RACK = "painters"
used = []
total = 0
print("Rack: PAINTERS")
while len(used) < 5:
    w = input("Your word: ").lower()
    if w == "done":
        break
    if len(w) < 3:
        print("Too short.")
    elif any(w.count(c) > RACK.count(c) for c in w):
        print("Not in the rack.")
    elif w in used:
        print("Already used.")
    else:
        p = len(w) + (5 if len(w) >= 6 else 0)
        used.append(w)
        total += p
        print("Points:", p)
print("Words found:", len(used))
print("Total points:", total)
