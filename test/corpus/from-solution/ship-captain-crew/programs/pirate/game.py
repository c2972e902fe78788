from random import randrange
print("~~~~ SHIP CAPTIAN CREW ~~~~")
print("Get a 6, a 5 and a 4 in 3 rolls matey\n")
loot = 0
top = 0
go = "y"
while go == "y":
    ship = captain = crew = False
    n = 5
    cargo = 0
    for t in range(3):
        hand = []
        for i in range(n):
            hand.append(randrange(1, 7))
        print("Ye rolled", hand)
        if not ship and 6 in hand:
            ship = True; hand.remove(6); print("  found a ship!")
        if ship and not captain and 5 in hand:
            captain = True; hand.remove(5); print("  found a captian!")
        if captain and 4 in hand:
            crew = True; hand.remove(4); print("  found the crew!")
        n = len(hand)
        if crew:
            cargo = sum(hand)
            break
    print("Yer cargo is worth", cargo)
    loot += cargo
    if cargo > top: top = cargo
    go = input("sail again? y/n: ").lower()
print("Biggest haul was", top, "and ye got", loot, "altogether")
