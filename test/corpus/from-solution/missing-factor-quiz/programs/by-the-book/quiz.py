import random
n = int(input("How many questions (3-8)? "))
while n < 3 or n > 8:
    n = int(input("How many questions (3-8)? "))
right = 0
score = 0
for i in range(n):
    a = random.randint(2, 9)
    b = random.randint(2, 5)
    print(a, "x ? =", a * b)
    ans = int(input("Missing number: "))
    if ans == b:
        print("Right!")
        right += 1
        score += 5
    else:
        print("Wrong, it was " + str(b) + ".")
        score -= 1
print("You got", right, "of", n, "right.")
print("Score:", score)
if right >= n / 2:
    print("Passed")
else:
    print("Keep practicing")
