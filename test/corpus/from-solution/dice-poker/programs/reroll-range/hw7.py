import random

dice = []
for i in range(5):
    dice.append(random.randint(1, 6))
print("You rolled:", ", ".join(map(str, dice)))

while True:
    nums = list(map(int, input("Enter dice to reroll or 0: ").split()))
    if nums == [0]:
        break
    if min(nums) < 1 or max(nums) > 5:
        print("Error, use 1 to 5")
        continue
    for n in nums:
        dice[n - 1] = random.randrange(1, 6)
    break
print("You ended with:", ", ".join(map(str, dice)))

counts = [dice.count(x) for x in range(1, 7)]
if 5 in counts:
    print("Five of a kind")
elif 4 in counts:
    print("Four of a kind")
elif 3 in counts and 2 in counts:
    print("Full house")
elif sorted(dice) == [1, 2, 3, 4, 5] or sorted(dice) == [2, 3, 4, 5, 6]:
    print("Straight")
elif 3 in counts:
    print("Three of a kind")
elif counts.count(2) == 2:
    print("Two pair")
elif 2 in counts:
    print("One pair")
else:
    print("Nothing")
