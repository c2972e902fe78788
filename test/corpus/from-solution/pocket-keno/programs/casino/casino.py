import random

def draw_balls():
    cage = list(range(1, 21))
    random.shuffle(cage)
    return sorted(cage[:8])

balls = draw_balls()
print("$$$ KENO $$$\n1 match pays x1, 2 pay x2, 3 pay x10")
wager = int(input("How much do you want to wager? $"))
ticket = []
for word in ("first", "second", "third"):
    x = int(input("Choose your " + word + " number: "))
    while x in ticket:
        x = int(input("You allready have that one, choose another: "))
    ticket.append(x)
hits = [x for x in ticket if x in balls]
print("Your ticket:", ticket)
print("Winning numbers:", balls)
print("You matched", len(hits), "number(s)", hits if hits else "")
if len(hits) == 0:
    print("Sorry, you win nothing.")
elif len(hits) == 3:
    print("JACKPOT! You win $" + str(wager * 10))
else:
    print("You win $" + str(wager * len(hits)))
