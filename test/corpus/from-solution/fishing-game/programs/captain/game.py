import random

WAITING = ["The water is calm...", "A duck swims past...", "You feel a tug..."]

def cast():
    print(random.choice(WAITING))
    die = random.randint(1, 6)
    names = ["", "a huge fish", "an old shoe", "a little fish", "a tin can", "a golden trout", "a clump of seaweed"]
    print(f"Ye pulled up {names[die]}!")
    return [0, 50, 1, 10, 2, 100, 0][die]

def more():
    answer = input("Throw the line back in, matey? (y/n) ").upper()
    while answer not in ("Y", "N"):
        answer = input("Just y or n please: ").upper()
    return answer == "Y"

def main():
    print("Ahoy! Every cast rolls a 6 sided die.")
    print("Try to get 100 points. I'll tell ye the score back at the dock.")
    total = cast()
    casts = 1
    while more():
        total += cast()
        casts += 1
    print(f"After {casts} cast(s) ye have {total} points.")
    if total >= 100:
        print("A great haul!")
    elif total >= 20:
        print("A fair haul.")
    else:
        print("A poor haul, landlubber.")
    print("Come back soon!")

main()
