badges = input("Enter badges: ").split()
print("Scans:", len(badges))

once = []
twice = []
for b in badges:
    if b not in once:
        once.append(b)
    elif b not in twice:
        twice.append(b)
print("No repeats:", " ".join(once))

twice.sort()
if len(twice) == 0:
    print("No duplicates")
for b in twice:
    print("Badge", b, "scanned", badges.count(b), "times")
