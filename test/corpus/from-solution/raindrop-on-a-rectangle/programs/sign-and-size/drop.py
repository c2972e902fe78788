from random import random, choice

def coord(size):
    n = random() * size / 2
    return n * choice([-1, 1])

width = float(input("How wide is the rectangle: "))
height = float(input("How tall is the rectangle: "))
x = coord(width)
y = coord(height)
d = (x*x + y*y) ** .5
print("Splash! It landed on %.3f , %.3f and thats %.3f from the middle" % (x,y,d))
