import random
hp, mon = 50, 40
while hp > 0:
    print(f"HP {hp} vs Slime {mon}")
    c = input("1 attack, 2 heal, 3 flee: ")
    if c == "3":
        print("you fled. wow")
        break
    if c == "1":
        d = random.randint(6, 12)
        mon -= d
        print("you bonk it for", d)
        if mon <= 0:
            print("you win!!")
            break
    else:
        hp = min(50, hp + 10)
        print("you eat a snack")
    verb = random.choice(["slaps", "slimes", "squishes"])
    d = random.randint(4, 10)
    hp -= d
    print("it", verb, "you for", d)
else:
    print("you died")
