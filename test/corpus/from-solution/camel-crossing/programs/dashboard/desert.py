from random import randint
s = {"miles": 0, "bandits": -20, "drinks": 3, "thirst": 0, "tired": 0}

def ride(lo, hi, effort):
    n = randint(lo, hi)
    s["miles"] += n
    s["thirst"] += 1
    s["tired"] += effort
    print(f"You cover {n} miles of sand.")

def over():
    n = randint(7, 14)
    s["bandits"] += n
    print(f"The bandits advance {n} miles.")
    if s["miles"] >= 100:
        print("You reach the far side. Victory!")
    elif s["thirst"] > 5:
        print("Thirst has killed you.")
    elif s["tired"] > 7:
        print("Your poor camel collapses.")
    elif s["bandits"] >= s["miles"]:
        print("The bandits grab you.")
    else:
        if s["thirst"] > 3:
            print("Your throat is very dry...")
        return False
    return True

print("~~~ DESERT RUN ~~~")
while True:
    print(f"\n[thirst {s['thirst']}] [tiredness {s['tired']}]")
    print("A) Drink   B) Walk    C) Gallop")
    print("D) Rest    E) Status  Q) Quit")
    pick = input("Command: ").strip().lower()
    if pick == "q":
        print("You give up.")
        break
    if pick == "a" and s["drinks"] == 0:
        print("You shake the canteen but it's empty.")
    elif pick == "a":
        s["drinks"] -= 1
        s["thirst"] = 0
        print("You drink some water.")
    elif pick == "e":
        print(f"You have gone {s['miles']} miles and have {s['drinks']} drinks.")
        print(f"Your lead on the bandits is {s['miles'] - s['bandits']} miles.")
    elif pick == "b":
        ride(5, 12, 1)
    elif pick == "c":
        ride(10, 20, randint(1, 3))
    elif pick == "d":
        s["tired"] = 0
        print("The camel sleeps and is fully rested.")
    if pick in ("b", "c", "d") and over():
        break
