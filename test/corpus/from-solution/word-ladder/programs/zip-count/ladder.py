import random
WORDS = "cat cot cog dog dot hat hot hog".split()
start, goal = random.choice([("cat", "dog"), ("hat", "cot"), ("dot", "hog")])
path = [start]
print(f"Turn {start} into {goal}.")
for t in range(8):
    print("Current word:", path[-1])
    w = input("Next word: ").lower()
    if w not in WORDS:
        print("That is not in the dictionary.")
    elif sum(a != b for a, b in zip(w, path[-1])) != 1:
        print("Change exactly one letter.")
    else:
        path.append(w)
        if w == goal:
            break
print("You reached the goal!" if path[-1] == goal else "You are out of tries.")
print("Ladder:", " -> ".join(path))
print("Steps:", len(path) - 1)
