import random
score = 0
for i in range(5):
    a = random.randint(1, 5)
    b = random.randint(1, 5)
    ans = int(input("What is " + str(a) + " + " + str(b) + "? "))
    if ans == a + b:
        print("Correct!")
        score += 1
    else:
        print("Wrong. The answer is", a + b)
print("You got", score, "out of 5")
print("Score: " + str(score * 20) + "%")
if score >= 2:
    print("You passed.")
else:
    print("Keep practicing.")
