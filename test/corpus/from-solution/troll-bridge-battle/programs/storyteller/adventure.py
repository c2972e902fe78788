import random

hero = {"hp": 30, "potions": 2}
troll = {"hp": 25}

def troll_turn():
    verb = random.choice(["clubs", "stomps on", "headbutts"])
    ouch = random.randrange(3, 9)
    hero["hp"] -= ouch
    print("The troll", verb, "you and you take", ouch, "damage. Ouch!")

print("It is a dark and foggy night. You come to an old stone bridge...")
print('"WHO GOES THERE?" roars a huge smelly troll.')
turns = 0
ending = ""
while ending == "":
    print()
    print("You have", hero["hp"], "HP and", hero["potions"], "potion(s) in your bag.")
    print("The troll has", troll["hp"], "HP.")
    action = input("Will you fight (1), drink (2) or flee (3), brave hero? ").strip()
    if action == "1":
        print("You swing your trusty sword...")
        if random.random() < 0.25:
            print("...and miss completly!")
        else:
            hit = random.randrange(5, 11)
            troll["hp"] -= hit
            print("...and slash the beast for", hit, "damage!")
    elif action == "2" and hero["potions"] > 0:
        hero["potions"] -= 1
        hero["hp"] = min(hero["hp"] + 8, 30)
        print("Glug glug. You drink a potion and are now at", hero["hp"], "HP.")
    elif action == "2":
        print("You dig in your bag but there are no potions left!")
        continue
    elif action == "3":
        if random.choice([True, False, False]):
            ending = "You escape into the fog and live another day."
        else:
            print("You try to run but trip on a rock. No luck!")
    else:
        print("Thats not a valid option, hero.")
        continue
    turns += 1
    if troll["hp"] <= 0:
        ending = "The troll tumbles in the river. You have won!"
    elif ending == "":
        troll_turn()
        if hero["hp"] <= 0:
            ending = "Everything goes black. You have lost."
print(ending)
print("Your tale lasted", turns, "turns. THE END")
