import random
player = {"hp": 20, "potions": 2}
troll = {"hp": 24}
print("You have walked for days through the dark forest.")
print("At last you reach a bridge... but a huge TROLL climbs out from under it!")
turn = 0
result = ""
while result == "":
    turn += 1
    print("\nYour HP:", player["hp"], "| Troll HP:", troll["hp"], "| Potions:", player["potions"])
    print("1. Attack\n2. Drink potion\n3. Run!")
    c = input("> ")
    while c not in ("1", "2", "3"):
        c = input("Invalid command > ")
    if c == "1":
        dmg = random.randint(4, 9)
        troll["hp"] -= dmg
        print(f"You swing your sword and deal {dmg} damage!")
        if troll["hp"] <= 0:
            result = "The troll falls into the river. YOU WIN!"
    elif c == "2":
        if player["potions"] > 0:
            heal = min(8, 20 - player["hp"])
            player["hp"] += heal
            player["potions"] -= 1
            print(f"You drink a potion and recover {heal} HP.")
        else:
            print("Your bag is empty, no potions left!")
    else:
        if random.random() < 0.5:
            result = "You escaped back into the forest."
        else:
            print("The troll blocks your way, you couldnt escape!")
    if result == "":
        dmg = random.randint(2, 7)
        player["hp"] -= dmg
        print(f"The troll clubs you for {dmg} damage!")
        if player["hp"] <= 0:
            result = "Everything goes black. YOU LOSE."
print(result)
print("The battle lasted", turn, "turns.")
