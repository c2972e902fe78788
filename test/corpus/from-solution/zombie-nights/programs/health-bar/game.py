import random
player = {"health": 10, "planks": 2}

def plural(n, word):
    return f"{n} {word}" + ("" if n == 1 else "s")

def menu():
    while True:
        print("  [1] Search\n  [2] Rest\n  [3] Give up")
        c = input("> ").strip()
        if c in ("1", "2", "3"):
            return c
        print("Please pick from the menu.")

def night():
    z = random.randrange(6) + 1
    print(f"Night falls. You are attacked by {plural(z, 'zombie')}!")
    through = max(0, z - player["planks"])
    player["planks"] = max(0, player["planks"] - z)
    player["health"] -= through * 2
    if through:
        print(f"Ouch! You lost {through * 2} health.")
    else:
        print("Phew, the barricade held.")

def main():
    for day in range(1, 6):
        h = player["health"]
        print(f"Day {day}")
        print(f"Health [{'#' * h}{'-' * (10 - h)}] {h}/10   Planks: {player['planks']}")
        c = menu()
        if c == "3":
            print("You gave up. Better luck next time.")
            return
        if c == "1":
            n = random.choice([1, 2, 3])
            player["planks"] += n
            print(f"You found {plural(n, 'plank')}.")
        else:
            player["health"] = min(10, h + 3)
            print("Zzz...")
        night()
        if player["health"] < 1:
            print(f"R.I.P. You died during night {day}.")
            return
    print(f"RESCUED! You still had {player['health']} health.")

main()
