from random import randint

def fight():
    me, troll, pots, n = 30, 25, 2, 0
    while me > 0:
        print("\nMe: {} HP | Troll: {} HP | Potions: {}".format(me, troll, pots))
        c = input("1 attack, 2 potion, 3 run -> ")
        if c == "1":
            if randint(0, 3) == 0:
                print("Missed!")
            else:
                d = randint(5, 10)
                troll -= d
                print("You deal {} damage".format(d))
            if troll <= 0:
                return "You won!", n + 1
        elif c == "2":
            if pots == 0:
                print("No potions left")
                continue
            pots -= 1
            me += 8
            print("You drink a potion")
        elif c == "3":
            if randint(0, 2) == 0:
                return "You escaped!", n + 1
            print("Escape failed")
        else:
            print("Invalid input")
            continue
        n += 1
        d = randint(3, 8)
        me -= d
        print("Troll deals {} damage".format(d))
    return "You lost!", n

print("TROLL FIGHT")
message, turns = fight()
print(message)
print("Turns:", turns)
