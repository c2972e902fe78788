import random

def get_depth():
    while True:
        try:
            d = int(input("Enter the wells depth: "))
            if 5 <= d <= 20:
                return d
        except ValueError:
            pass
        print("Error, try again.")

depth = get_depth()
height = 0
slips = []
while True:
    climb, slip = random.choice([2, 3, 4, 5]), random.choice([0, 1, 2])
    height += climb
    print(f"Day {len(slips) + 1}: up {climb}, now at {height}/{depth}")
    if height >= depth:
        break
    height -= slip
    slips.append(slip)
    print(f"Overnight: down {slip}, now at {height}/{depth}")
print(f"Made it in {len(slips) + 1} day(s)! Slipped a total of {sum(slips)} feet.")
