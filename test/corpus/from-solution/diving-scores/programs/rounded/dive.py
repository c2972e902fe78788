n = int(input("Number of dives: "))
scores = []
drops = []
for i in range(n):
    dd = float(input(f"Dive {i + 1} difficulty: "))
    m = [int(x) for x in input("Judges scores: ").split()]
    scores.append(round((sum(m) - max(m) - min(m)) * dd, 2))
    drops.append((max(m), min(m)))
print()
for i in range(n):
    print("Dive", i + 1, "- high", drops[i][0], "low", drops[i][1], "- score", scores[i])
print("Total score is", round(sum(scores), 2))
print("Average score is", round(sum(scores) / n, 2))
print("Best was dive", scores.index(max(scores)) + 1)
