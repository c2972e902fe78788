from random import random
print("Free throw simulater")
print("O = in, X = out")
ok = False
while not ok:
    percent = int(input("Percentage: "))
    ok = percent >= 0 and percent <= 100
    if not ok:
        print("Thats not a percentage")
games = int(input("Games: "))
total = 0
most = 0
least = 10
game = 0
while game < games:
    game += 1
    baskets = 0
    for shot in range(10):
        if int(random() * 100) < percent:
            print("O", end=" ")
            baskets += 1
        else:
            print("X", end=" ")
    print()
    print("Baskets in game", game, "=", baskets)
    total += baskets
    if baskets > most:
        most = baskets
    if baskets < least:
        least = baskets
print("Least baskets =", least)
print("Most baskets =", most)
print("Total baskets =", total)
print("Avarage baskets =", format(total / games, ".1f"))
