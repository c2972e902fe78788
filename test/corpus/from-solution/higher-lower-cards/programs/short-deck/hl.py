import random
a = random.randrange(1, 13)
score = 0
while True:
    g = input("Card is " + str(a) + ", h or l? ")
    b = random.randrange(1, 13)
    score += 1
    print("Next card was", b)
    if g == "h" and b > a or g == "l" and b < a:
        print("Good job")
        a = b
    else:
        print("Too bad! Your streak:", score)
        break
