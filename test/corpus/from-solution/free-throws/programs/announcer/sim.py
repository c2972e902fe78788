import random

def play_game(chance):
    return ["O" if random.randrange(100) < chance else "X" for _ in range(10)]

print("LIVE FROM THE GYM")
while True:
    chance = int(input("How good is your shooter, in percent? "))
    if 0 <= chance <= 100:
        break
    print("Nobody shoots like that. Try again.")
games = int(input("And how many games do they play? "))
print(f"Simulating {games} games at {chance}%...")
made = []
for g in range(1, games + 1):
    shots = play_game(chance)
    made.append(shots.count("O"))
    print(f"Game #{g}:", " ".join(shots))
    print(f"Your shooter sank {made[-1]}.")
    if made[-1] == 10:
        print("A perfect game!")
print(f"In all they sank {sum(made)} shots, or {sum(made) / games:.1f} a game.")
print(f"Their best night was {max(made)} and their worst was {min(made)}.")
