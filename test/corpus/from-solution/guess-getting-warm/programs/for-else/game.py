from random import randrange

def read(turn):
    v = int(input(f"Guess {turn}/5 > "))
    while not 1 <= v <= 30:
        print("!! 1-30 only !!")
        v = int(input(f"Guess {turn}/5 > "))
    return v

target = randrange(30) + 1
tried = []
print("=" * 30)
print("G U E S S   I T".center(30))
print("=" * 30)
for turn in range(1, 6):
    v = read(turn)
    tried.append(v)
    if v == target:
        print(f"Bingo, {target} it is. You needed {turn} attempt(s).")
        break
    if target - 3 <= v <= target + 3:
        print("So close!")
    print(f"{v} is too big" if v > target else f"{v} is too small")
else:
    print(f"No more attempts. Answer: {target}")
print("You tried:", tried)
