import random
print("Random Walk")
n = int(input("Bridge length: "))
while n not in (3, 5, 7, 9):
    print("The length must be odd and from 3 to 9.")
    n = int(input("Bridge length: "))
pos = n // 2 + 1
print("Start at position", pos)
steps = 0
while 0 < pos <= n:
    pos += random.choice([-1, 1])
    steps += 1
    print("Position:", pos)
if pos == 0:
    print("The walker left the bridge on the left.")
else:
    print("The walker left the bridge on the right.")
print("Steps taken:", steps)
