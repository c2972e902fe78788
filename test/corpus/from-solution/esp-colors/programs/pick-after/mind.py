import random

colours = ("red", "green", "blue", "orange", "yellow")
score = 0
turn = 0
while turn < 10:
    g = input("Pick a colour (red/green/blue/orange/yellow): ").lower()
    if g not in colours:
        print("I dont know that colour")
        continue
    c = colours[random.randint(0, 4)]
    turn += 1
    if g == c:
        score += 1
        print("Yes! It was " + c)
    else:
        print("Nope, it was " + c)
    print("Score so far:", score)
print("Final score: " + str(score) + "/10")
if score > 3:
    print("Spooky... you could have ESP")
else:
    print("No ESP detected")
