import random

DOORS = {1, 2, 3}

def get_number(prompt, top):
    n = int(input(prompt))
    while n < 1 or n > top:
        print("Invalid, it has to be from 1 to", top)
        n = int(input(prompt))
    return n

record = {"Switched": [], "Stayed": []}
print("Monty Hall simulator")
for _ in range(get_number("How many rounds? ", 10)):
    car = random.choice([1, 2, 3])
    pick = get_number("Pick a door: ", 3)
    host = random.choice(sorted(DOORS - {car, pick}))
    print(f"Door {host} is opened and has a goat.")
    action = "Stayed"
    if input("Would you like to switch? [y/n] ") == "y":
        pick = (DOORS - {pick, host}).pop()
        action = "Switched"
    print(f"You have door {pick} and the car is behind door {car}, so you", "win!" if pick == car else "lose.")
    record[action].append(pick == car)

for action, games in record.items():
    line = f"{action} {len(games)} time(s), won {sum(games)}"
    if games:
        line += f" ({sum(games) / len(games):.0%})"
    print(line)
