from random import randrange

used = set()


def draw():
    # pick any card, and pick again if it is already gone
    card = randrange(52)
    while card in used:
        card = randrange(52)
    used.add(card)
    return card % 13 + 2


def text(v):
    if v > 10:
        return "JQKA"[v - 11]
    return str(v)


def ask(limit):
    amount = int(input("Your bet: "))
    if amount < 0 or amount > limit:
        print("Invalid bet.")
        return ask(limit)
    return amount


balance = 100
print("Welcome to Acey-Deucey!")
for rnd in range(1, 7):
    print("Round %d. You have $%d." % (rnd, balance))
    x = draw()
    y = draw()
    print("Cards:", text(min(x, y)), "and", text(max(x, y)))
    if abs(x - y) <= 1:
        print("No card fits between them.")
        continue
    amount = ask(balance)
    if amount > 0:
        z = draw()
        print("Third card:", text(z))
        if x < z < y or y < z < x:
            balance += amount
            print("You win $%d!" % amount)
        else:
            balance -= amount
            print("You lose $%d." % amount)
    else:
        print("You pass.")
    if balance < 1:
        print("You are broke!")
        break
print("Final money: $%d" % balance)
