from random import choice, randint
town = {"people": 20, "grain": 600}

def withdraw(label):
    while True:
        amount = int(input(label + " amount: "))
        if amount <= town["grain"]:
            town["grain"] -= amount
            print("  store is now", town["grain"])
            return amount
        print("  You cannot use more than you have.")

def play(year):
    print(f"Year {year}/4 | People: {town['people']} | Grain: {town['grain']}")
    fed = withdraw("Feeding") // 10
    seed = withdraw("Planting")
    factor = randint(1, 5)
    town["grain"] += seed * factor
    print(f"  Harvest: {seed} x {factor} = {seed * factor}")
    if choice([True, False, False, False]):
        bite = town["grain"] // 10
        town["grain"] -= bite
        print(f"  Rats got {bite} bushels")
    change = randint(1, 3) if fed >= town["people"] else fed - town["people"]
    town["people"] += change
    print(f"  {change} arrived" if change > 0 else f"  {-change} starved")

for n in range(4):
    play(n + 1)
    if town["people"] == 0:
        print("No survivors.")
        break
print(f"Result | People: {town['people']} | Grain: {town['grain']}")
