import random
num = random.randint(1, 50)
count = 0
while count < 7:
    g = int(input("What is my number? "))
    count += 1
    if g == num: break
    if g > num: print("Too high")
    else: print("Too low")
if count == 7: print("You lost, it was", num)
else: print("You won in", count, "tries")
