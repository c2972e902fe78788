import random

def make_path(rows):
    return "".join(random.choices(["L", "R"], k=rows))

def report(counts):
    print("\nHere's how they piled up:")
    for slot, n in counts.items():
        print(f"{slot} | {'o' * n} ({n})")
    print(f"\nAnd the fullest slot is... number {max(counts, key=counts.get)}!")

def main():
    print("Welcome to my Bean Machine!")
    print("Every peg is a 50/50 bounce: L is left and R is right.")
    balls = int(input("First, how many balls should I drop? "))
    slots = int(input("Great! Now how many slots? "))
    counts = {i: 0 for i in range(slots)}
    for n in range(1, balls + 1):
        path = make_path(slots - 1)
        counts[path.count("R")] += 1
        print(f"Ball {n} bounced {path}")
    report(counts)

main()
