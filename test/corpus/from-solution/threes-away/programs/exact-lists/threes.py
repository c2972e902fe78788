import random
dice = [0] * 4
free = [0, 1, 2, 3]
for roll in (1, 2, 3):
    for i in free:
        dice[i] = random.randint(1, 6)
    print(f"Roll {roll}:", *dice)
    if roll < 3:
        free = [i for i in free if input(f"Hold die {i + 1} ({dice[i]})? ") != "y"]
    if not free:
        break
score = sum(d for d in dice if d != 3)
print("Score:", score)
print("You win!" if score <= 8 else "You lose.")
