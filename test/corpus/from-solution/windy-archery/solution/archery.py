import random

CHANCE = {("1", "calm"): 80, ("1", "windy"): 60, ("2", "calm"): 50, ("2", "windy"): 20}
POINTS = {"1": 3, "2": 7}
total = hits = 0
for arrow in range(1, 6):
    weather = "windy" if random.randint(1, 100) <= 30 else "calm"
    print(f"Arrow {arrow}: it is {weather}.")
    target = input("Target (1 near, 2 far): ").strip()
    if random.randint(1, 100) <= CHANCE[target, weather]:
        hits += 1
        total += POINTS[target]
        print(f"Hit! {POINTS[target]} points.")
    else:
        print("Miss.")
    print("Total:", total)
print("Hits:", hits)
print("Medal:", "gold" if total >= 20 else "silver" if total >= 10 else "none")
