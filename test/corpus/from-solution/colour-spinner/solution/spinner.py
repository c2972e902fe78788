import random

SECTIONS = ["red"] * 4 + ["blue"] * 3 + ["green"]

spins = int(input("How many spins? "))
while not 1 <= spins <= 40:
    print("The number must be from 1 to 40.")
    spins = int(input("How many spins? "))

counts = {"red": 0, "blue": 0, "green": 0}
previous = None
run = longest = 0
for _ in range(spins):
    colour = random.choice(SECTIONS)
    print(colour)
    counts[colour] += 1
    run = run + 1 if colour == previous else 1
    longest = max(longest, run)
    previous = colour

print("Summary")
for colour, count in counts.items():
    print(f"{colour}: {count} ({100 * count / spins:.1f}%)")
print(f"Longest run: {longest}")
