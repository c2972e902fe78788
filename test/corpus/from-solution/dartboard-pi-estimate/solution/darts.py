import math
import random

print("Monte Carlo dartboard")
darts = int(input("How many darts (1-200)? "))
while darts < 1 or darts > 200:
    print("The number of darts must be between 1 and 200.")
    darts = int(input("How many darts (1-200)? "))

hits = 0
for i in range(1, darts + 1):
    x = random.uniform(-1, 1)
    y = random.uniform(-1, 1)
    if x * x + y * y <= 1:
        hits += 1
        result = "hit"
    else:
        result = "miss"
    print(f"Dart {i}: ({x:.3f}, {y:.3f}) {result}")

estimate = 4 * hits / darts
print(f"Hits: {hits}")
print(f"Estimate of pi: {estimate:.4f}")
print(f"Error: {abs(estimate - math.pi):.4f}")
