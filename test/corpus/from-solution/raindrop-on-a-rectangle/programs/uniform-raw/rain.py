import random
import math
w = int(input("width? "))
h = int(input("height? "))
x = random.uniform(-w/2, w/2)
y = random.uniform(-h/2, h/2)
print("x =",x)
print("y =",y)
print("distance =",math.sqrt(x**2+y**2))
