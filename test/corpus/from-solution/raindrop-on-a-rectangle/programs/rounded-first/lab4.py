import random, math

print("RAINDROP SIMULATOR")
print()
width=int(input("Enter the width "))
height=int(input("Enter the height "))
y=round((random.random()-0.5)*height,2)
x=round((random.random()-0.5)*width,2)
dist=math.dist((0,0),(x,y))
print("The drop fell at x: {:.2f}, y: {:.2f}".format(x,y))
print("{:.2f} away from the center".format(dist))
