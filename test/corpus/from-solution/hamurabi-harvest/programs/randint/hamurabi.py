import random

def ask(text, most):
    n = int(input(text))
    while n > most:
        print("Not enough grain.")
        n = int(input(text))
    return n

people, grain = 20, 600
for year in range(1, 5):
    print(f"Year {year}: {people} people, {grain} bushels")
    food = ask("Bushels to feed: ", grain)
    grain -= food
    seed = ask("Bushels to plant: ", grain)
    grain -= seed
    y = random.randint(1, 5)
    print(f"Yield {y} per bushel: harvested {y * seed}.")
    grain += y * seed
    if random.randint(1, 4) == 1:
        print(f"Rats ate {grain // 10} bushels.")
        grain -= grain // 10
    if food // 10 < people:
        print(people - food // 10, "people starved.")
        people = food // 10
    else:
        new = random.randint(1, 3)
        print(new, "people arrived.")
        people += new
    if people == 0:
        print("Nobody is left.")
        break
print(f"Final: {people} people, {grain} bushels")
