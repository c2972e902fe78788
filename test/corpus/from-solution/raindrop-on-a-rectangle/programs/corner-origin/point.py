import random
from math import sqrt
w = int(input("Width: "))
h = int(input("Height: "))
x = random.uniform(0, w)
y = random.uniform(0, h)
print(f"The drop lands at ({x:.2f}, {y:.2f})")
print(f"Distance: {sqrt(x*x+y*y):.2f}")
