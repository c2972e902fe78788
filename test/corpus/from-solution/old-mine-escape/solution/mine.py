import random

ROOMS = ["cave", "tunnel", "gate room"]
room, oil, digs = 1, 8, 0
key = escaped = False
while oil > 0 and not escaped:
    print(f"You are in the {ROOMS[room]}. Oil: {oil}")
    command = input("Command: ").strip().lower()
    if command not in ("west", "east", "dig"):
        print("Unknown command.")
        continue
    oil -= 1
    if command == "dig":
        digs += 1
        if room == 0 and not key and random.randint(1, 2) == 1:
            key = True
            print("You found the key!")
        else:
            print("You find nothing.")
    elif command == "west":
        if room == 0:
            print("A wall blocks the way.")
        else:
            room -= 1
    elif room < 2:
        room += 1
    elif key:
        escaped = True
    else:
        print("The gate is locked.")
print("You escaped!" if escaped else "Your lamp goes out.")
print("Digs:", digs)
