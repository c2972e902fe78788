import random

n = int(input("How many scores: "))
while not 2 <= n <= 20:
    print("Invalid, must be between 2 and 20")
    n = int(input("How many scores: "))
top = int(input("Top mark: "))

scores = [random.randrange(1, top+1) for _ in range(n)]
print("Scores:", *scores)
print("Sorted scores:", *sorted(scores))

if n % 2 == 0:
    median = (scores[n//2 - 1] + scores[n//2]) / 2
else:
    median = scores[n//2]

print("Lowest score:", min(scores))
print("Highest score:", max(scores))
print(f"Mean: {sum(scores)/len(scores):.2f}")
print(f"Median: {median}")
