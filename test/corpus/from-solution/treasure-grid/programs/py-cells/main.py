import random
spot = random.choice([(a, b) for a in range(1, 6) for b in range(1, 6)])
holes = []
print("TRESURE HUNT 5x5")
while spot not in holes:
    here = (int(input("row\n")), int(input("column\n")))
    if here in holes: print("you already dug here lol")
    holes.append(here)
    if here[0] != spot[0]: print("Hint:", "north" if spot[0] < here[0] else "south")
    elif here != spot: print("Hint:", "west" if spot[1] < here[1] else "east")
print(f"You're rich! {len(holes)} digs")
